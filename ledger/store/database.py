"""A ledger's streams, on either back end."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import starmap
from pathlib import Path

from eventsourcing.persistence import AggregateRecorder, StoredEvent

from events.base import Event
from events.errors import Damage, LedgerError
from events.records import Record
from ledger.store.application import ClosedMapper, Entry, MsgpackTranscoder
from ledger.store.backend import LISTING, PAGE, Backend, Overtaken, Page
from ledger.store.locations import Location
from ledger.store.sqlite import Access, SQLite

__all__ = ["LISTING", "PAGE", "Database", "Overtaken", "create_database"]


def _backend(location: Location, access: Access) -> Backend:
    if isinstance(location, Path):
        return SQLite(location, access)
    try:
        from ledger.store.postgres import Postgres
    except ImportError as error:
        raise LedgerError(
            "a ledger on PostgreSQL needs the extra postgres, which is not installed",
            "install Campaign Ledger again with it, as in pip install '.[postgres]'",
        ) from error
    return Postgres(location, create=access == "create")


def create_database(location: Location, pages: Iterable[Page]) -> None:
    """Fills a new ledger. If it is a file, that must already exist and be empty."""
    with closing(_backend(location, "create")) as backend:
        backend.create(pages)


class Database:
    mapper = ClosedMapper(MsgpackTranscoder())

    def __init__(self, location: Location, access: Access = "write") -> None:
        self.location, self.backend = location, _backend(location, access)
        self.events, self.snapshots = self.backend.events, self.backend.snapshots
        self._translated = self.backend.translated

    def close(self) -> None:
        self.backend.close()

    def insert(self, rows: Iterable[StoredEvent], recorder: AggregateRecorder | None = None) -> None:
        """Inserts all the rows or none, even across streams."""
        if recorder is None:
            self.backend.append(rows)
        else:
            with self._translated():
                recorder.insert_events(list(rows))

    def rows(self, stream: str, after: int = 0, upto: int | None = None) -> Iterator[StoredEvent]:
        """A stream's rows, in order. Recorders accept a gap in a stream, so each row's number is checked here."""
        while upto is None or after < upto:
            with self._translated():
                found = self.events.select_events(stream, gt=after, lte=upto, limit=PAGE)
            for row in found:
                after += 1
                if row.originator_version != after:
                    raise _gap(after, row.originator_version)
                yield row
            if len(found) < PAGE:
                if upto is not None and after < upto:
                    raise _gap(after + 1, "none")
                return

    def records(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Iterator[Record]:
        """A stream's records, without the kinds in `skipping`. Those are still counted, so that a gap is found."""
        for start in range(after, upto, PAGE):
            stop = min(start + PAGE, upto)
            count, rows = self.backend.sift(stream, start, stop, skipping)
            if count == stop - start and all(type(row[0]) is int for row in rows):
                yield from starmap(self.mapper.read_record, rows)
            else:
                found = self.rows(stream, start, stop)
                yield from (self.mapper.to_record(row) for row in found if row.topic not in skipping)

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
        """A stream's snapshots, read one at a time, since each holds a whole state."""
        after = None
        with self._translated():
            while rows := self.snapshots.select_events(stream, gt=after, limit=1):
                after = rows[0].originator_version
                yield rows[0]

    def clear_snapshots(self) -> None:
        self.backend.clear_snapshots()

    def copy_to(self, location: Location) -> None:
        """Copies the ledger byte for byte. The copy is consistent even while others write."""
        with closing(self.backend.pages()) as pages:
            create_database(location, pages)


def _gap(expected: int, found: object) -> Damage:
    return Damage(f"position {expected}: expected an event there, and the next one found is {found}")
