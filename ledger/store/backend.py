"""What the store needs of SQLite and of PostgreSQL."""

from collections.abc import Collection, Generator, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from eventsourcing.persistence import AggregateRecorder, StoredEvent

from events.errors import LedgerError

LISTING = "timelines"
EVENTS, SNAPSHOTS = "stored_events", "stored_snapshots"
# `select_events` returns a whole list, so a long stream is read in pages.
PAGE = 2_000
# A snapshot holds a whole state.
PAGE_OF = {EVENTS: PAGE, SNAPSHOTS: 10}
LOCK_TIMEOUT_SECONDS = 20
# A table's name, and some of its rows.
Page = tuple[str, Sequence[StoredEvent]]
# How many rows a stretch of a stream has, and the position, kind and bytes of those that are wanted.
Sifted = tuple[int, Sequence[tuple[int, str, bytes]]]


class Overtaken(Exception):
    """Another writer appended to the same stream first."""


class Unanswered(LedgerError):
    """The connection was lost, so what was last sent may or may not be stored."""


class Backend(Protocol):
    @property
    def events(self) -> AggregateRecorder: ...

    @property
    def snapshots(self) -> AggregateRecorder: ...

    def translated(self) -> AbstractContextManager[None]:
        """Turns the errors of the recorders into `LedgerError` and `Overtaken`."""

    def sift(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Sifted:
        """Counts the rows in a stretch of a stream, and returns them in order, without the kinds in `skipping`."""

    def append(self, rows: Iterable[StoredEvent]) -> None:
        """Inserts all the events or none. Raises `Overtaken` if one's place is taken."""

    def create(self, pages: Iterable[Page]) -> None:
        """Fills a new ledger, wholly or not at all."""

    def pages(self) -> Generator[Page, None, None]:
        """Every row, as they all stood at one moment."""

    def drop_snapshot(self, stream: str, position: int) -> None: ...

    def clear_snapshots(self) -> None:
        """Throws away every snapshot. It also makes the table again if that is missing."""

    def close(self) -> None: ...
