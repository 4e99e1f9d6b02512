"""Reading the site's copy of history, which no longer changes.

An issue's page, its dice and two bulletins all read the same events and states. So the latest are kept, already
decoded. The states are shared, and no page may change one.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import chain

from msgspec import field
from msgspec.structs import astuple

from events.base import Event
from events.commits import Commit, commits
from events.records import Record
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline, stream_of
from projections.state import State

_PAGE, _PAGES_KEPT, _STATES_KEPT = 256, 256, 16
# A search of more than this would push out all that is kept, so it goes to the database.
_LONGEST_READ = _PAGE * _PAGES_KEPT * 3 // 4


class _Decoded(Record, frozen=True, gc=False):
    """A record that decodes its bytes once."""

    # Holds the event, once that is known.
    known: list[Event | None] = field(default_factory=list)

    def event(self) -> Event | None:
        if not self.known:
            self.known.append(Record.event(self))
        return self.known[0]


class RememberingStore(Store):
    def __init__(self, copy: Store, listing: Listing) -> None:
        super().__init__(copy.database, copy.export)
        self._copy, self._listing = copy, listing
        self._ends = {name: copy.last_position(name) for name in listing.timelines}
        self._issues: dict[tuple[str, int], int] = {}
        self.page = lru_cache(_PAGES_KEPT)(self._read_page)
        self.state = lru_cache(_STATES_KEPT)(self._read_state)
        self.end_of_issue = cache(self._find_end_of_issue)

    def last_position(self, timeline: str) -> int:
        return self._ends[timeline]

    def timeline_upto(self, listing: Listing, name: str, upto: int) -> Timeline:
        return _RememberingTimeline(self, self._copy.timeline_upto(listing, name, upto))

    def _read_page(self, name: str, number: int) -> list[Record]:
        """The records of a timeline's own stream whose positions are on one page."""
        after = max(number * _PAGE, self._listing.timelines[name].fork_position)
        found = self.database.records(stream_of(name), after, min((number + 1) * _PAGE, self._ends[name]), ())
        return [_Decoded(*astuple(record)) for record in found]

    def _read_state(self, name: str, position: int) -> State:
        return Timeline.state(self.timeline_upto(self._listing, name, position))

    def _find_end_of_issue(self, name: str, end: int, issue: int) -> int:
        line = self._copy.timeline_upto(self._listing, name, end)
        return bisect_right(range(1, end + 1), issue, key=lambda position: self._issue_at(line, position))

    def _issue_at(self, line: Timeline, position: int) -> int:
        """The searches for neighbouring issues ask about nearly the same positions."""
        if (key := (line.name, position)) not in self._issues:
            self._issues[key] = line.record(position).header().issue
        return self._issues[key]


class _RememberingTimeline(Timeline):
    def __init__(self, store: RememberingStore, plain: Timeline) -> None:
        super().__init__(store.database, plain.name, plain.segments)
        self._store = store

    def end_of_issue(self, issue: int) -> int:
        whole = max(self.end, self._store.last_position(self.name))
        return min(self.end, self._store.end_of_issue(self.name, whole, issue))

    def state(self, position: int | None = None) -> State:
        upto = self.end if position is None else min(position, self.end)
        return self._store.state(self.place_of(upto).timeline, upto) if upto > 0 else super().state(position)

    def record(self, position: int) -> Record:
        if not 0 < position <= self.end:
            return super().record(position)
        page = self._store.page(self.place_of(position).timeline, (position - 1) // _PAGE)
        return page[position - page[0].position]

    def commit_at(self, position: int) -> Commit:
        start = self.commit_start(position)
        name = self.place_of(start).timeline
        return next(commits(chain.from_iterable(self._runs(name, start - 1, self._store.last_position(name)))))

    def _records_but(self, skipping: Collection[str], after: int, upto: int | None) -> Iterator[Record]:
        upto = self.end if upto is None else min(upto, self.end)
        if upto - after > _LONGEST_READ:
            return super()._records_but(skipping, after, upto)
        spans = ((name, max(start, after), min(stop, upto)) for name, start, stop in self.segments)
        runs = (run for span in spans for run in self._runs(*span))
        return chain.from_iterable([record for record in run if record.kind not in skipping] for run in runs)

    def _runs(self, name: str, after: int, upto: int) -> Iterator[list[Record]]:
        """A stretch of one stream, a page at a time."""
        while after < upto:
            page = self._store.page(name, after // _PAGE)
            before = page[0].position - 1
            yield page[after - before : upto - before]
            after = page[-1].position
