"""A timeline with a draft on its end, so that what is not stored yet can be read like any history."""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from events.commits import Commit
from events.records import Record
from ledger.store.timeline import Segment, Timeline
from projections.evolve import IDLE_KINDS, fold
from projections.state import State
from replays.draft import Draft


class DraftedTimeline(Timeline):
    """`stored` ends where the draft begins. It holds the draft as that is now, up to `end` if one is given."""

    def __init__(self, stored: Timeline, draft: Draft, end: int | None = None) -> None:
        self._stored, self._drafted = stored, list(draft.commits)
        *earlier, last = stored.segments
        if last.timeline == draft.timeline:
            segments = [*earlier, last._replace(upto=end or draft.position)]
        else:
            segments = [*earlier, last, Segment(draft.timeline, stored.end, end or draft.position)]
        super().__init__(stored._database, draft.timeline, segments)

    def _records_but(self, skipping: Collection[str], after: int, upto: int | None) -> Iterator[Record]:
        upto = min(self.end, self.end if upto is None else upto)
        yield from self._stored._records_but(skipping, after, upto)
        for commit in self._drafted[self._index_of(after + 1) : self._index_of(upto) + 1]:
            records = (commit.record, *commit.outcomes)
            yield from (each for each in records if after < each.position <= upto and each.kind not in skipping)

    def record(self, position: int) -> Record:
        if position <= self._stored.end:
            return self._stored.record(position)
        commit = self.commit_at(position)
        return commit.record if position == commit.position else commit.outcomes[position - commit.position - 1]

    def state(self, position: int | None = None) -> State:
        """No snapshot past the stored part is looked at: it would be of what another writer has stored there."""
        upto = self.end if position is None else position
        after = min(upto, self._stored.end)
        return fold(self._stored.state(after), self._records_but(IDLE_KINDS, after, upto))

    def commit_at(self, position: int) -> Commit:
        if position <= self._stored.end:
            return self._stored.commit_at(position)
        return self._drafted[self._index_of(position)]

    def _index_of(self, position: int) -> int:
        """The first drafted commit that reaches a position."""
        return bisect_left(self._drafted, position, key=lambda commit: commit.end)
