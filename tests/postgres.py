"""A PostgreSQL cluster of the tests' own, on a free port of the loopback address."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.needs import lacking, program

USER, PASSWORD, DATABASE = "referee", "hunter2", "club"
_KEEPER = "keeper"
# The tests kill clients, and never the machine, so nothing need reach the disk.
_SETTINGS = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "shared_buffers=16MB")


class Cluster:
    """`USER` owns `DATABASE`, and is no superuser."""

    def __init__(self, port):
        self.port = port

    def url(self, campaign, user=USER, password=PASSWORD, database=DATABASE, port=None):
        return f"postgresql://{user}:{password}@127.0.0.1:{port or self.port}/{database}?campaign={campaign}"

    def connect(self, user=USER, database=DATABASE):
        import psycopg

        address = {"host": "127.0.0.1", "hostaddr": "127.0.0.1", "port": self.port}
        return psycopg.connect(**address, user=user, password=PASSWORD, dbname=database, autocommit=True)

    def as_keeper(self, *statements):
        with self.connect(_KEEPER, "postgres") as connection:
            for statement in statements:
                connection.execute(statement)


@contextmanager
def running_cluster():
    initdb = Path(program("initdb", "postgresql", *sorted(Path("/usr/lib/postgresql").glob("*/bin")))).resolve()
    try:
        import psycopg  # noqa: F401
    except ImportError:
        lacking("psycopg, from the extra postgres")
    with ExitStack() as stack:
        # Not in pytest's folder, which the server's user could not enter.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="campaign-postgres-")))
        process = {"cwd": folder, "env": {"LC_ALL": "C"}, **_owner(folder)}
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        options = ["--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--no-sync"]
        subprocess.run([initdb, "-D", "data", "-U", _KEEPER, *options], check=True, stdout=subprocess.PIPE, **process)
        cluster = _start(initdb.with_name("postgres"), folder / "log", process, stack)
        cluster.as_keeper(f"CREATE ROLE {USER} LOGIN PASSWORD '{PASSWORD}'", f"CREATE DATABASE {DATABASE} OWNER {USER}")
        yield cluster


def _owner(folder):
    """PostgreSQL will not run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    shutil.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _start(postgres, log, process, stack):
    """Another program may take the port first."""
    for _ in range(5):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        with log.open("w") as output:
            command = [postgres, "-D", "data", "-p", str(port), *(f"--{setting}" for setting in _SETTINGS)]
            server = subprocess.Popen(command, stdout=output, stderr=output, **process)
        stack.callback(server.wait)
        stack.callback(server.send_signal, signal.SIGQUIT)
        deadline = time.monotonic() + 60
        while server.poll() is None and time.monotonic() < deadline:
            if "ready to accept connections" in log.read_text():
                return Cluster(port)
            time.sleep(0.02)
    raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
