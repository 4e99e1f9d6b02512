"""An SQLite file of streams."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import starmap
from pathlib import Path
from typing import Any, cast

from eventsourcing.persistence import AggregateRecorder, IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder

from events.base import Event
from events.errors import Damage, LedgerError
from events.records import Record
from ledger.store.application import Entry, LedgerApplication

LISTING = "timelines"
# `select_events` returns a whole list, so a long stream is read in pages.
PAGE = 2_000
LOCK_TIMEOUT_SECONDS = 20


class Overtaken(Exception):
    """Another writer appended to the same stream first."""


class NotADatabase(LedgerError):
    """The file is something else, perhaps an export."""


class Database:
    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        self._uri = f"{path.resolve().as_uri()}?mode=rw"
        with self._translated():
            if not create:
                self._require_ledger()
            self._application = LedgerApplication(
                {
                    "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                    "SQLITE_DBNAME": self._uri,
                    "SQLITE_LOCK_TIMEOUT": str(LOCK_TIMEOUT_SECONDS),
                    "CREATE_TABLE": "yes" if create else "no",
                    "ORIGINATOR_ID_TYPE": "text",
                }
            )
            self.mapper = self._application.mapper
            self.events: AggregateRecorder = self._application.recorder
            self.snapshots = self._application.factory.aggregate_recorder("snapshots")

    def _require_ledger(self) -> None:
        """With a connection of its own, since the library would switch a stranger's database to WAL."""
        hint = "name a ledger or an export with --ledger, or start one with campaign new"
        with closing(sqlite3.connect(self._uri, uri=True, timeout=LOCK_TIMEOUT_SECONDS)) as connection:
            try:
                query = "SELECT 1 FROM stored_events WHERE originator_id = ? LIMIT 1"
                if connection.execute(query, [LISTING]).fetchone():
                    return
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                    raise NotADatabase(f"{self.path} is not a campaign ledger", hint) from error
                if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                    raise
        raise LedgerError(f"{self.path} is not a campaign ledger", hint)

    def close(self) -> None:
        with self._translated():
            self._application.close()

    def insert(self, rows: Sequence[StoredEvent], recorder: AggregateRecorder | None = None) -> None:
        """All or none, across streams too."""
        with self._translated():
            try:
                (recorder or self.events).insert_events(rows)
            except IntegrityError as error:
                raise Overtaken from error

    def rows(self, stream: str, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[StoredEvent]:
        """Recorders accept a gap in a stream, so each row's number is checked here."""
        while upto is None or after < upto:
            with self._translated():
                found = self.events.select_events(stream, gt=after, lte=upto, limit=page)
            for row in found:
                after += 1
                if row.originator_version != after:
                    raise _gap(after, row.originator_version)
                yield row
            if len(found) < page:
                if upto is not None and after < upto:
                    raise _gap(after + 1, "none")
                return

    def records(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Iterator[Record]:
        """Those of any kind but these. The others are still counted, so that a gap is found."""
        for start in range(after, upto, PAGE):
            stop = min(start + PAGE, upto)
            with self._translated():
                count, rows = self._sift(stream, start, stop, skipping)
            if count != stop - start or not all(type(row[0]) is int for row in rows):
                found = self.rows(stream, start, stop)
                rows = ((row.originator_version, row.topic, row.state) for row in found if row.topic not in skipping)
            yield from starmap(self.mapper.read_record, rows)

    def _sift(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Any:
        span = "FROM stored_events WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?"
        wanted = f"topic NOT IN ({','.join('?' * len(skipping))})"
        with self.events.datastore.transaction(commit=False) as cursor:
            cursor.sqlite_cursor.row_factory = None
            cursor.execute(f"SELECT count(*) {span}", (stream, after, upto))
            (count,) = cursor.fetchone()
            cursor.execute(
                f"SELECT originator_version, topic, state {span} AND {wanted} ORDER BY 1",
                (stream, after, upto, *skipping),
            )
            return count, cursor.fetchall()

    def last_row(
        self, stream: str, upto: int | None = None, recorder: AggregateRecorder | None = None
    ) -> StoredEvent | None:
        with self._translated():
            rows = (recorder or self.events).select_events(stream, lte=upto, desc=True, limit=1)
        if rows and not isinstance(rows[0].originator_version, int):
            raise Damage(f"the stream {stream} has an event with no number")
        return rows[0] if rows else None

    def entries(self, stream: str) -> list[Event]:
        return [self.mapper.to_domain_event(row).event for row in self.rows(stream)]

    def entry_rows(self, entries: Sequence[tuple[str, Event]]) -> list[StoredEvent]:
        """Rows that add each event to the end of its stream."""
        versions: dict[str, int] = {}
        rows = []
        for stream, event in entries:
            if stream not in versions:
                last = self.last_row(stream)
                versions[stream] = last.originator_version if last else 0
            versions[stream] += 1
            rows.append(self.mapper.to_stored_event(Entry(stream, versions[stream], event)))
        return rows

    def snapshot_rows(self, stream: str) -> Iterator[StoredEvent]:
        """One at a time, since each holds a whole state."""
        after = None
        with self._translated():
            while rows := self.snapshots.select_events(stream, gt=after, limit=1):
                after = rows[0].originator_version
                yield rows[0]

    def clear_snapshots(self) -> None:
        recorder = cast(SQLiteAggregateRecorder, self.snapshots)
        with self._translated(), recorder.datastore.transaction(commit=True) as cursor:
            cursor.execute(f"DROP TABLE IF EXISTS {recorder.events_table_name}")
            for statement in recorder.create_table_statements:
                cursor.execute(statement)

    def copy_to(self, path: Path) -> None:
        """Consistent while others write. A copy of the file alone would lack what is still in the WAL."""
        with (
            self._translated(),
            closing(sqlite3.connect(self._uri, uri=True, timeout=LOCK_TIMEOUT_SECONDS)) as source,
            closing(sqlite3.connect(path.resolve().as_uri(), uri=True)) as target,
        ):
            source.backup(target)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> LedgerError:
        cause = error.__cause__ if isinstance(error, PersistenceError) else error
        # The low byte is the primary result code.
        match getattr(cause, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return LedgerError(f"{self.path} is busy", "wait for the other program, and try again")
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return LedgerError(f"{self.path}: {error}", "check that the disk has room, and try again")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return LedgerError(f"{self.path}: {error}", "check that the file and its folder are writable")
        return Damage(f"{self.path} is damaged: {error}")


def _gap(expected: int, found: object) -> Damage:
    return Damage(f"position {expected}: expected an event there, and the next one found is {found}")
