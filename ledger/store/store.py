"""A campaign's timelines and private streams."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgpack
from eventsourcing.persistence import StoredEvent

from events.base import Event
from events.campaign import FORMAT, IssueOpened
from events.codec import encode
from events.errors import Damage, LedgerError
from events.kinds import stored_names
from events.timelines import FIRST_TIMELINE, TimelineListed
from ledger.store import snapshots
from ledger.store.application import Entry
from ledger.store.backend import EVENTS, LISTING, PAGE_OF, SNAPSHOTS
from ledger.store.database import Database, create_database
from ledger.store.listing import Listing
from ledger.store.locations import Location
from ledger.store.timeline import Segment, Timeline, stream_of
from projections.evolve import fold

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

    from replays.draft import Draft

_OPENED = stored_names(IssueOpened)


class LoadedExport(NamedTuple):
    """An export, loaded into a database. `length` and `digest` are of its bytes before `seal`.

    `folder` holds the database if that is temporary. `kept_from` is the export's path if the database is in the cache.
    """

    length: int
    digest: bytes
    seal: bytes
    folder: "TemporaryDirectory[str] | None" = None
    kept_from: Path | None = None


class Store:
    def __init__(self, database: Database, export: LoadedExport | None = None) -> None:
        self.database, self.export = database, export

    def close(self) -> None:
        self.database.close()
        if self.export and self.export.folder:
            self.export.folder.cleanup()

    def listing(self) -> Listing:
        return Listing(self.database.entries(LISTING))

    def campaign_id(self) -> bytes:
        return Timeline(self.database, FIRST_TIMELINE, [Segment(FIRST_TIMELINE, 0, 1)]).first_state().id

    def last_position(self, timeline: str) -> int:
        last = self.database.last_row(stream_of(timeline))
        return last.originator_version if last else 0

    def timeline(self, listing: Listing, name: str) -> Timeline:
        upto = self.last_position(name)
        if not upto and self.export and name not in listing.reigns:
            raise LedgerError(f"the timeline {name} is not in this export", "ask the referee about it")
        if upto <= listing.timelines[name].fork_position:
            raise Damage(
                f"position {listing.timelines[name].fork_position + 1}: expected the first event of the"
                f" timeline {name}, found none"
            )
        return self.timeline_upto(listing, name, upto)

    def timeline_upto(self, listing: Listing, name: str, upto: int) -> Timeline:
        segments = []
        for ancestor in listing.ancestry(name):
            if ancestor.fork_position < upto:
                segments.append(Segment(ancestor.name, ancestor.fork_position, upto))
                upto = ancestor.fork_position
        return Timeline(self.database, name, segments[::-1])

    def require_known_format(self) -> None:
        """Refuses a ledger in a later format.

        This comes before anything is decoded, since a later format may have fields that this one would refuse.
        """
        row = self.database.last_row(stream_of(FIRST_TIMELINE), 1)
        try:
            format = msgpack.unpackb(self.database.mapper.transcoder.decode(row.state)[1])["format"] if row else 0
        except (ValueError, TypeError, LookupError, msgpack.UnpackException):
            return  # Whoever reads the event next reports the damage.
        require_format(format)

    def private(self, stream: str) -> list[Event]:
        return self.database.entries(f"private/{stream}")

    def append(
        self,
        drafts: Sequence["Draft"],
        listing: Listing,
        listed: Sequence[Event] = (),
        private: Sequence[tuple[str, Event]] = (),
    ) -> None:
        """Stores everything in one database transaction.

        Raises `Overtaken` if a timeline, or the listing, has grown since it was read.
        """
        database, mapper = self.database, self.database.mapper
        events = (row for draft in drafts for row in mapper.to_rows(stream_of(draft.timeline), draft.records()))
        versions = enumerate(listed, len(listing.entries) + 1)
        rows = [mapper.to_stored_event(Entry(LISTING, version, event)) for version, event in versions]
        rows += database.entry_rows([(f"private/{stream}", event) for stream, event in private])
        database.insert(chain(events, rows))
        snapshots.save(database, [row for draft in drafts for row in _snapshot_rows(draft)])

    def take_snapshots(self, names: Collection[str] | None = None) -> None:
        """Saves snapshots of these timelines, or of all.

        An export has none, and without them every look reads history from the start.
        """
        listing = self.listing()
        for name, listed in listing.timelines.items():
            if (names is None or name in names) and (end := self.last_position(name)):
                rows = _snapshots_of(self.timeline_upto(listing, name, end), listed.fork_position)
                while page := list(islice(rows, PAGE_OF[SNAPSHOTS])):
                    snapshots.save(self.database, page)


def _snapshots_of(timeline: Timeline, after: int) -> Iterator[StoredEvent]:
    state = timeline.state(after)
    for record in timeline.records(after):
        fold(state, [record])
        if record.kind in _OPENED or record.position - after > snapshots.SPACING:
            yield snapshots.row_of(timeline.name, record, encode(state))
            after = record.position


def create_store(location: Location, first: "Draft") -> None:
    mapper = Database.mapper
    rows = list(mapper.to_rows(stream_of(first.timeline), first.records()))
    rows.append(mapper.to_stored_event(Entry(LISTING, 1, TimelineListed(first.timeline))))
    create_database(location, [(EVENTS, rows), (SNAPSHOTS, _snapshot_rows(first))])


def _snapshot_rows(draft: "Draft") -> list[StoredEvent]:
    checkpoints = dict(draft.checkpoints)
    if draft.base.position // snapshots.SPACING < draft.position // snapshots.SPACING:
        checkpoints.setdefault(draft.last_record(), encode(draft.state))
    return [snapshots.row_of(draft.timeline, record, state) for record, state in checkpoints.items()]


def require_format(format: object) -> None:
    if isinstance(format, int) and format > FORMAT:
        raise LedgerError(
            f"the campaign is stored in format {format}, and this version reads up to format {FORMAT}",
            "upgrade Campaign Ledger",
        )
