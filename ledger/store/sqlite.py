"""The SQLite back end: a ledger is one file."""

import os
import re
import sqlite3
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, cast

from eventsourcing.persistence import ConnectionUnavailableError, IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder

from events.errors import Damage, LedgerError
from ledger.store import backend
from ledger.store.application import LedgerApplication
from ledger.store.backend import EVENTS, LISTING, PAGE_OF, SNAPSHOTS, Overtaken, Page, Sifted

_COLUMNS = "originator_id, originator_version, topic, state"
_NEEDS_ROOM = "check that the disk has room, and try again"
# The endings of the files that SQLite keeps beside a database.
SIDE_FILES = ("-wal", "-shm", "-journal")
# With "memory", a new ledger is made that lasts until it is closed, and its path is only for messages.
Access = Literal["write", "read", "create", "memory"]


class NotADatabase(LedgerError):
    """The file is something else, perhaps an export."""


class CannotWrite(LedgerError):
    """The disk is full or faulty, or the file or its folder is read-only."""


class SQLite:
    def __init__(self, path: Path, access: Access) -> None:
        self._why_read_only = why_shared(path) if access == "write" else None
        self._path, self._uri = path, _uri(path, "read" if self._why_read_only else access)
        create = access in ("create", "memory")
        if not create:
            self._open_as_the_disk_allows()
        with self.translated():
            self._application = LedgerApplication(
                {
                    "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                    "SQLITE_DBNAME": self._uri,
                    "SQLITE_LOCK_TIMEOUT": str(backend.LOCK_TIMEOUT_SECONDS),
                    "CREATE_TABLE": "yes" if create else "no",
                    "ORIGINATOR_ID_TYPE": "text",
                }
            )
            self.events = self._application.recorder
            self.snapshots = cast(SQLiteAggregateRecorder, self._application.factory.aggregate_recorder("snapshots"))

    def _open_as_the_disk_allows(self) -> None:
        """On a full disk there is no room for the files that SQLite keeps beside a ledger, but it can still be read."""
        try:
            self._require_ledger()
        except CannotWrite as error:
            self._uri, self._why_read_only = _uri(self._path, "read"), error
            self._require_ledger()

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._uri, uri=True, timeout=backend.LOCK_TIMEOUT_SECONDS))

    def _require_ledger(self) -> None:
        """Checks that the file is a ledger.

        It uses a connection of its own, since the library would switch someone else's database to WAL.
        """
        hint = "name a ledger or an export with --ledger, or start one with campaign new"
        with self.translated(), self._connect() as connection:
            try:
                query = f"SELECT {_COLUMNS} FROM {EVENTS} WHERE originator_id = ? LIMIT 1"
                if connection.execute(query, [LISTING]).fetchone():
                    return
            except sqlite3.DatabaseError as error:
                if result_code(error) == sqlite3.SQLITE_NOTADB:
                    raise NotADatabase(f"{self._path} is not a campaign ledger", hint) from error
                if result_code(error) != sqlite3.SQLITE_ERROR:
                    raise
        raise LedgerError(f"{self._path} is not a campaign ledger", hint)

    def sift(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Sifted:
        span = f"FROM {EVENTS} WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?"
        wanted = f"topic NOT IN ({','.join('?' * len(skipping))})"
        with self.translated(), self.snapshots.datastore.transaction(commit=False) as transaction:
            cursor = transaction.sqlite_cursor
            cursor.row_factory = None
            query = f"SELECT originator_version, topic, state {span} AND {wanted} ORDER BY 1"
            rows = cursor.execute(query, (stream, after, upto, *skipping)).fetchall()
            if not skipping:
                return len(rows), rows
            return cursor.execute(f"SELECT count(*) {span}", (stream, after, upto)).fetchone()[0], rows

    def append(self, rows: Iterable[StoredEvent]) -> None:
        # The recorder would make a list of them all first, which doubles the memory that a long replay takes.
        values = ((row.originator_id, row.originator_version, row.topic, row.state) for row in rows)
        with self.translated(), self.snapshots.datastore.transaction(commit=True) as cursor:
            cursor.executemany(f"INSERT INTO {EVENTS} VALUES (?, ?, ?, ?)", values)

    def create(self, pages: Iterable[Page]) -> None:
        with self.translated():
            with self.snapshots.datastore.transaction(commit=True) as cursor:
                for table, rows in pages:
                    values = [(row.originator_id, row.originator_version, row.topic, row.state) for row in rows]
                    cursor.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", values)
            # Closing would do this too, but would not say if the disk had no room for it.
            with self._connect() as connection:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def pages(self) -> Generator[Page, None, None]:
        with self.translated(), self._connect() as connection:
            connection.execute("BEGIN")
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            for table in (EVENTS, SNAPSHOTS) if SNAPSHOTS in tables else (EVENTS,):
                cursor = connection.execute(f"SELECT {_COLUMNS} FROM {table}")
                while rows := cursor.fetchmany(PAGE_OF[table]):
                    sound = [StoredEvent(*row) for row in rows if tuple(map(type, row)) == (str, int, str, bytes)]
                    if table == EVENTS and len(sound) < len(rows):
                        raise Damage(f"{self._path} is damaged: it has a row that is no event")
                    yield table, sound

    def drop_snapshot(self, stream: str, position: int) -> None:
        with self.translated(), self.snapshots.datastore.transaction(commit=True) as cursor:
            where = "originator_id = ? AND originator_version = ?"
            cursor.execute(f"DELETE FROM {SNAPSHOTS} WHERE {where}", (stream, position))

    def clear_snapshots(self) -> None:
        with self.translated(), self.snapshots.datastore.transaction(commit=True) as cursor:
            cursor.execute(f"DROP TABLE IF EXISTS {SNAPSHOTS}")
            for statement in self.snapshots.create_table_statements:
                cursor.execute(statement)

    def close(self) -> None:
        with self.translated():
            self._application.close()

    @contextmanager
    def translated(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise Overtaken from error
        except (PersistenceError, sqlite3.Error) as error:
            refusal = explained(self._path, error)
            if self._why_read_only and isinstance(refusal, CannotWrite):
                refusal = CannotWrite(self._why_read_only.message, self._why_read_only.hint)
            raise refusal from error
        except (UnicodeDecodeError, IndexError) as error:
            # SQLite's message quotes the broken bytes, or a recorder finds that a column's name has changed.
            raise Damage(f"{self._path} is damaged: its list of tables cannot be read") from error


def explained(path: Path, error: Exception) -> LedgerError:
    code = result_code(error.__cause__ if isinstance(error, PersistenceError) else error)
    match sqlite3.SQLITE_BUSY if isinstance(error, ConnectionUnavailableError) else code:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return LedgerError(f"{path} is busy", "wait for the other program, and try again")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return CannotWrite(f"{path}: {error}", _NEEDS_ROOM)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return CannotWrite(
                f"{path}: {error}", "check that the file and its folder are writable, and that the disk has room"
            )
    return Damage(f"{path} is damaged: {error}")


def result_code(error: BaseException | None) -> int:
    """SQLite's primary result code, which is the low byte of the error's code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def why_shared(path: Path) -> CannotWrite | None:
    """The refusal for a ledger on a Windows share. SQLite's log needs memory that two computers cannot share."""
    if path.resolve().as_uri().startswith("file:///"):
        return None
    return CannotWrite(
        f"{path} is on a network share, where a ledger can be read but not safely changed",
        "keep the ledger and its key on this computer's own disk, and put backups on the share",
    )


def _uri(path: Path, access: Access) -> str:
    """The URI to open a ledger with.

    Even to read, SQLite makes files beside the ledger, unless it is told that nothing is writing. That would pass
    over a log, so with a log it is told instead to leave the log's index alone, and to build its own in memory.
    """
    if access == "memory":
        return f"file:{os.urandom(16).hex()}?mode=memory&cache=shared"
    file = path.resolve()
    # A share's server has to be part of the path, since SQLite refuses a URI with a host.
    uri = re.sub("^file://(?!/)", "file:////", file.as_uri())
    log, index = Path(f"{file}-wal"), Path(f"{file}-shm")
    if access != "read" and os.access(file, os.W_OK) and os.access(file.parent, os.W_OK):
        return f"{uri}?mode=rw"
    if not log.exists():
        return f"{uri}?mode=ro&immutable=1"
    return f"{uri}?mode=ro{'&readonly_shm=1' if index.exists() else ''}"
