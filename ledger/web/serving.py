"""Serving the desk, on this machine only."""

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

LOOPBACK = "127.0.0.1"
_MOST_BYTES = 27_000_000


class Listener:
    """An application on a port. A port of 0 means any that is free."""

    def __init__(self, app: Flask, host: str, port: int, threads: int = 6, most_bytes: int = _MOST_BYTES) -> None:
        try:
            # Not waitress's own socket: on Windows that would share a port that another program is using.
            bound = socket.create_server((host, port))
        except (OSError, OverflowError) as error:
            in_use = getattr(error, "errno", None) == errno.EADDRINUSE
            cause = f"port {port} is in use" if in_use else f"cannot listen on port {port}: {error}"
            raise LedgerError(cause, "choose another with --port, or leave that out") from error
        # It warns whenever a request has to wait its turn, which is no fault.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self.port: int = bound.getsockname()[1]
        self._server = create_server(app, sockets=[bound], threads=threads, max_request_body_size=most_bytes)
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
        self._listener = Listener(self.app, LOOPBACK, port)
        self.door.port = self._listener.port
        self.address = f"http://{LOOPBACK}:{self.door.port}/?token={self.door.token}"
        self._listener.start()

    def close(self) -> None:
        self._listener.close()
        self.desk.close()
