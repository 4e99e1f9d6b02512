"""Serving the desk, on this machine only, and the seats, if they are asked for, on the room's network."""

import errno
import logging
import socket
from threading import Thread
from typing import Any

from flask import Flask
from waitress.server import create_server

from ledger import LedgerError
from ledger.web.app import create_app
from ledger.web.desk import Desk
from ledger.web.door import Door
from ledger.web.room import Room
from ledger.web.seats import address
from ledger.web.seats.app import MOST_BYTES, create_seats_app

LOOPBACK = "127.0.0.1"
_DESK_LIMITS = {"threads": 6, "max_request_body_size": 27_000_000}
# A phone opens several connections, and one that has gone to sleep never closes them.
_SEAT_LIMITS = {
    "threads": 4, "max_request_body_size": MOST_BYTES, "max_request_header_size": 16_000,
    "connection_limit": 300, "channel_timeout": 10, "cleanup_interval": 5,
}  # fmt: skip


class Listener:
    """An application on a port. A port of 0 means any that is free. `option` is the one that names the port."""

    def __init__(self, app: Flask, host: str, port: int, option: str, limits: dict[str, Any]) -> None:
        try:
            # Not waitress's own socket: on Windows that would share a port that another program is using.
            bound = socket.create_server((host, port))
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) == errno.EADDRNOTAVAIL:
                raise LedgerError(f"{host} is not an address of this computer", address.HINT) from error
            in_use = getattr(error, "errno", None) == errno.EADDRINUSE
            cause = f"port {port} is in use" if in_use else f"cannot listen on port {port}: {error}"
            raise LedgerError(cause, f"choose another with {option}, or leave that out") from error
        # It warns whenever a request has to wait its turn, which is no fault.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self.port: int = bound.getsockname()[1]
        self._server = create_server(app, sockets=[bound], **limits)
        self._is_open = True
        self._thread = Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def _run(self) -> None:
        server: Any = self._server
        while self._is_open:
            server.asyncore.loop(timeout=0.1, map=server._map, count=1)
        server.task_dispatcher.shutdown()
        server.asyncore.close_all(server._map)

    def close(self) -> None:
        self._is_open = False
        self._thread.join()


class DeskServer:
    """It serves from the moment that it is made. `address` lets one browser in."""

    def __init__(self, desk: Desk, port: int = 0) -> None:
        self.desk, self.door = desk, Door()
        if desk.has_ledger:
            # A ledger that cannot be opened is better reported at the terminal than on every page.
            with desk.loan():
                pass
        self.app = create_app(desk, self.door)
        self._listeners = [Listener(self.app, LOOPBACK, port, "--port", _DESK_LIMITS)]
        self.door.port = self._listeners[0].port
        self.address = f"http://{LOOPBACK}:{self.door.port}/?token={self.door.token}"
        self._listeners[0].start()

    def open_seats(self, host: str | None = None, port: int = 0) -> Room:
        """Listens for phones too, at this computer's address on the room's network. With no `host`, that is guessed."""
        if self.desk.has_ledger:
            with self.desk.loan() as loan:
                if loan.campaign.about().is_export:
                    raise LedgerError("an export has no table to play at", "leave out --table")
        room, host = Room(), address.room_address(host)
        listener = Listener(create_seats_app(self.desk, room), host, port, "--table-port", _SEAT_LIMITS)
        # A browser leaves the usual port out of Host.
        room.host = host if listener.port == 80 else f"{host}:{listener.port}"
        self.app.extensions["room"] = room
        self._listeners.append(listener)
        listener.start()
        return room

    def close(self) -> None:
        for listener in self._listeners:
            listener.close()
        self.desk.close()
