"""The connection to a PostgreSQL server. Every wait has a time limit, and every failure is explained."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, TypeVar

import psycopg
from eventsourcing.postgres import PostgresDatastore
from psycopg import errors
from psycopg.abc import PQGen
from psycopg.conninfo import make_conninfo
from psycopg.rows import DictRow, dict_row
from psycopg.types.composite import register_composite

from events.errors import Damage, LedgerError
from ledger.store import backend
from ledger.store.backend import Overtaken, Unanswered
from ledger.store.locations import Hosted

T = TypeVar("T")
CONNECT_SECONDS = 10
# Longer than the wait for a lock, which the server ends itself.
SILENCE_SECONDS = 30
# Given, though empty, so that PGHOST and the like cannot send a URL somewhere else.
_NOT_FROM_THE_ENVIRONMENT = dict.fromkeys(("host", "hostaddr", "port", "options"), "")
_SESSION = """SELECT set_config('lock_timeout', %s, false),
    set_config('default_transaction_isolation', 'read committed', false),
    set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)"""


class _Connection(psycopg.Connection[DictRow]):
    """A connection that gives up on a silent server. No setting does that while the server's machine still answers."""

    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        return super().wait(self._watched(gen), *arguments, **options)

    def _watched(self, steps: PQGen[T]) -> PQGen[T]:
        heard = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                if ready := (yield wanted):
                    heard = time.monotonic()
                elif time.monotonic() - heard > SILENCE_SECONDS:
                    self.close()
                    raise psycopg.OperationalError(f"the server was silent for {SILENCE_SECONDS} seconds")
                wanted = steps.send(ready)
        except StopIteration as done:
            result: T = done.value
            return result


class Server(PostgresDatastore):
    """One connection in place of the library's pool, which reports any failure to connect as a time-out.

    Its errors are not the library's, so the recorders do not retry. They would wait ten times over for a lock, and
    would take a commit whose answer was lost for another writer's, so that its decision was made twice.
    """

    def __init__(self, hosted: Hosted) -> None:
        self._hosted, self._lock = hosted, RLock()
        self._connection: _Connection | None = None
        super().__init__("", "", "", "", "", schema=hosted.schema, originator_id_type="text")

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        with self._lock:
            try:
                if self._connection is None or self._connection.closed:
                    self._connection = self._connect()
                    self._prepare(self._connection)
                yield self._connection
            except (errors.UniqueViolation, errors.DeadlockDetected) as error:
                raise Overtaken from error
            except psycopg.Error as error:
                raise self._explain(error) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _connect(self) -> _Connection:
        """Opens a connection.

        It raises outside the `except` blocks, because psycopg's error holds the connection's settings.
        """
        defaults = {"connect_timeout": str(CONNECT_SECONDS), "application_name": "campaign-ledger"}
        settings = _NOT_FROM_THE_ENVIRONMENT | defaults | self._hosted.settings | {"client_encoding": "utf8"}
        try:
            return _Connection.connect(make_conninfo("", **settings), autocommit=True, row_factory=dict_row)
        except (psycopg.ProgrammingError, UnicodeError, TypeError):
            refusal = LedgerError(
                "the ledger's URL has a host or a setting that PostgreSQL cannot use",
                "after the ? come campaign=NAME and PostgreSQL's own settings, such as sslmode=require, joined by &",
            )
        except psycopg.Error as error:
            cause = _first_line(error).rpartition("failed: ")[2].removeprefix("FATAL:").strip()
            refusal = LedgerError(f"cannot connect to {self._hosted}: {cause}", _hint_on_connecting(str(error)))
        raise refusal

    def _prepare(self, connection: _Connection) -> None:
        connection.execute(_SESSION, [f"{backend.LOCK_TIMEOUT_SECONDS}s"])
        for info in self.psycopg_type_adapters.values():
            register_composite(info, connection)

    def _explain(self, error: psycopg.Error) -> LedgerError:
        said = f"{self._hosted}: {_first_line(error)}"
        if self._connection is None or self._connection.closed:
            return Unanswered(
                f"lost the connection to {said}",
                "a command records all of its work or none; see which with campaign log before you repeat it",
            )
        match error:
            case errors.LockNotAvailable():
                return LedgerError(f"{self._hosted} is busy", "wait for the other program, and try again")
            case errors.InsufficientPrivilege() | errors.ReadOnlySqlTransaction():
                return LedgerError(
                    said, "use the role that owns the campaign, or ask the server's keeper for the right"
                )
            case errors.DiskFull():
                return LedgerError(said, "check that the server's disk has room, and try again")
            case errors.UndefinedTable() | errors.UndefinedColumn() | errors.DataCorrupted() | errors.IndexCorrupted():
                return Damage(f"{self._hosted} is damaged: {_first_line(error)}")
        return LedgerError(said, "try again, or show this to the server's keeper")


def _first_line(error: psycopg.Error) -> str:
    return str(error).strip().partition("\n")[0]


def _hint_on_connecting(error: str) -> str:
    """A hint chosen by the error's words, since a failure to connect has no error code."""
    if re.search("password|authentication|role .* does not exist", error):
        return "check the user and the password, which may be in the URL, in ~/.pgpass or in PGPASSWORD"
    if re.search("database .* does not exist", error):
        return "check the database's name, or have the server's keeper create it"
    return "check the host and the port, and that the server is running and lets you in"
