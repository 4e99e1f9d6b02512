"""What the site is made from: an export, and the side timelines that the referee publishes.

No page is made from the ledger itself, so none can show what an export withholds.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from events.campaign import IssueOpened
from events.codec import encode
from events.kinds import stored_name
from events.records import CONFLICT, Record
from ledger.store import snapshots
from ledger.store.database import PAGE
from ledger.store.export import as_shown
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline, stream_of
from projections.evolve import STATEFUL_KINDS, apply

_OPENED = stored_name(IssueOpened)


def before_issue(timeline: Timeline, issue: int) -> int:
    """The last position before anything that was said in that issue or a later one."""
    end = timeline.end_of_issue(issue - 1)
    # Where a resolution was dropped, a later issue's decisions stand as conflicts in an earlier one.
    for record in timeline.records(0, end, {CONFLICT}):
        decision = timeline.commit_at(record.position).decision()
        if decision is not None and decision.issue >= issue:
            return record.position - 1
    return end


def add_side_timelines(copy: Store, ledger: Store, listing: Listing, names: Sequence[str], open_issue: int) -> None:
    """Copies each from the ledger, with what it needs of its ancestors, as far as the open issue."""
    readers: dict[str, list[tuple[int, int]]] = {}
    for name in names:
        if end := before_issue(ledger.timeline(listing, name), open_issue):
            line = ledger.timeline_upto(listing, name, end)
            for segment in line.segments:
                readers.setdefault(segment.timeline, []).append((segment.upto, line.state().issue))
    known = copy.listing()
    wanted = {each.name for name in names for each in listing.ancestry(name)} - known.timelines.keys()
    copy.append([], known, [each for name, each in listing.timelines.items() if name in wanted])
    for name, own in readers.items():
        after = max(copy.last_position(name), listing.timelines[name].fork_position)
        records = ledger.timeline_upto(listing, name, max(own)[0]).records(after)
        rows = (copy.database.mapper.to_row(stream_of(name), as_shown(record, own)) for record in records)
        while page := list(islice(rows, PAGE)):
            copy.database.insert(page)


def take_snapshots(copy: Store, listing: Listing) -> None:
    """An export has none, and without them each issue's page would read history from the start."""
    for name, listed in listing.timelines.items():
        if end := copy.last_position(name):
            line, saved = copy.timeline_upto(listing, name, end), listed.fork_position
            state = line.state(saved)
            for record in line.records(saved, kinds=STATEFUL_KINDS):
                apply(state, record, record.event())
                if record.kind == _OPENED or record.position - saved > snapshots.SPACING:
                    snapshots.save(copy.database, name, record, encode(state))
                    saved = record.position


class Canon(Timeline):
    """A timeline that remembers the questions that the page of every issue asks of it."""

    def __init__(self, copy: Store, listing: Listing) -> None:
        super().__init__(copy.database, listing.canon, copy.timeline(listing, listing.canon).segments)
        self._ends: dict[int, int] = {}
        self._of_kinds: dict[frozenset[str], list[Record]] = {}

    def end_of_issue(self, issue: int) -> int:
        if issue not in self._ends:
            self._ends[issue] = super().end_of_issue(issue)
        return self._ends[issue]

    def records(
        self, after: int = 0, upto: int | None = None, kinds: Collection[str] | None = None
    ) -> Iterator[Record]:
        """A search to the end of history is made once. A bulletin makes one, for stories that were told late."""
        if upto is not None or kinds is None:
            return super().records(after, upto, kinds)
        if (key := frozenset(kinds)) not in self._of_kinds:
            self._of_kinds[key] = list(super().records(kinds=kinds))
        found = self._of_kinds[key]
        return iter(found[bisect_right(found, after, key=lambda record: record.position) :])
