"""Saved states, so that a look-up need not fold from the start. They are a cache, and can be thrown away."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from eventsourcing.persistence import StoredEvent

from events.errors import Damage, LedgerError
from events.records import Record
from ledger.store.database import Database, Overtaken
from projections.state import SNAPSHOT_VERSION

# The most events between two snapshots, give or take a commit.
SPACING = 500


class Snapshot(NamedTuple):
    position: int
    checksum: str
    state: bytes

    def fits(self, record: Record) -> bool:
        """Whether this is a sound snapshot of that record.

        False if its bytes are damaged, or if it was taken of another history.
        """
        return isinstance(self.state, bytes) and self.checksum == _checksum(record, self.state)


def _checksum(record: Record, state: bytes) -> str:
    return sha256(record.hash + state).hexdigest()


def _stream(timeline: str) -> str:
    return f"{SNAPSHOT_VERSION}/{timeline}"


def row_of(timeline: str, record: Record, state: bytes) -> StoredEvent:
    return StoredEvent(_stream(timeline), record.position, _checksum(record, state), state)


def save(database: Database, rows: Sequence[StoredEvent]) -> None:
    # The commit is already safe, so a failure here must not be reported as its failure.
    with suppress(LedgerError, Overtaken):
        try:
            if rows:
                database.insert(rows, database.snapshots)
        except Damage:
            database.clear_snapshots()
            database.insert(rows, database.snapshots)


def rebuild(database: Database, timeline: str, record: Record, state: bytes) -> None:
    """Replaces a damaged snapshot. A failure is ignored, so that a ledger that cannot be written can still be read."""
    with suppress(LedgerError, Overtaken):
        database.backend.drop_snapshot(_stream(timeline), record.position)
        database.insert([row_of(timeline, record, state)], database.snapshots)


def latest_first(database: Database, timeline: str, after: int, upto: int) -> Iterator[Snapshot]:
    with suppress(LedgerError):
        while (row := database.last_row(_stream(timeline), upto, database.snapshots)) is not None:
            if row.originator_version <= after:
                return
            yield Snapshot(row.originator_version, row.topic, row.state)
            upto = row.originator_version - 1


def earliest_first(database: Database, timeline: str) -> Iterator[Snapshot]:
    for row in database.snapshot_rows(_stream(timeline)):
        yield Snapshot(row.originator_version, row.topic, row.state)
