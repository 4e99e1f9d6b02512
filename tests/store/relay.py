"""A go-between for the tests' server, that loses its answer to a statement."""

import re
import select
import socket
import threading
from contextlib import contextmanager, suppress


@contextmanager
def relay(port, statement, hang_up):
    """Gives its own port. Once the server has got `statement`, a pattern, the client hears nothing or is hung up on."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        thread = threading.Thread(target=_serve, args=(listener, port, statement, hang_up))
        thread.start()
        yield listener.getsockname()[1]
        thread.join()


def _serve(listener, port, statement, hang_up):
    with listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
        sent = b""
        with suppress(ConnectionError):
            while data := (source := select.select([client, server], [], [])[0][0]).recv(1 << 16):
                if source is client:
                    sent += data
                    server.sendall(data)
                elif not re.search(statement, sent, re.DOTALL):
                    client.sendall(data)
                elif hang_up:
                    return
