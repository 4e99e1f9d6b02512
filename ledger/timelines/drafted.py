"""A timeline with a draft on its end, so that what is not stored yet can be read like any history."""

from collections.abc import Collection, Iterator

from events.commits import Commit
from events.records import Record
from ledger.store.timeline import Segment, Timeline
from replays.draft import Draft


class DraftedTimeline(Timeline):
    """`stored` ends where the draft begins. It holds the draft as that is now, up to `end` if one is given."""

    def __init__(self, stored: Timeline, draft: Draft, end: int | None = None) -> None:
        self._stored, self._drafted = stored, draft.records
        self._commits = {commit.position: commit for commit in draft.commits}
        *earlier, last = stored.segments
        if last.timeline == draft.timeline:
            segments = [*earlier, last._replace(upto=end or draft.position)]
        else:
            segments = [*earlier, last, Segment(draft.timeline, stored.end, end or draft.position)]
        super().__init__(stored._database, draft.timeline, segments)

    def _records_but(self, skipping: Collection[str], after: int, upto: int | None) -> Iterator[Record]:
        upto, start = min(self.end, self.end if upto is None else upto), self._stored.end
        yield from self._stored._records_but(skipping, after, upto)
        drafted = self._drafted[max(0, after - start) : max(0, upto - start)]
        yield from (record for record in drafted if record.kind not in skipping)

    def record(self, position: int) -> Record:
        if position <= self._stored.end:
            return self._stored.record(position)
        return self._drafted[position - self._stored.end - 1]

    def commit_at(self, position: int) -> Commit:
        return self._commits.get(self.commit_start(position)) or self._stored.commit_at(position)
