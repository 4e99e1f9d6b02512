"""One timeline, read as a whole: its own stream, after those parts of its ancestors' that it shares."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from events.base import Outcome
from events.campaign import CampaignStarted
from events.codec import decode, encode
from events.commits import Commit, commits
from events.errors import Damage
from events.kinds import LOADED_KINDS
from events.records import Header, Record
from events.timelines import Head, Place
from ledger.store import snapshots
from ledger.store.database import Database
from projections.evolve import IDLE_KINDS, fold
from projections.state import State, initial_state

_OUTCOME_KINDS = frozenset(name for name, each in LOADED_KINDS.items() if issubclass(each, Outcome))


class Segment(NamedTuple):
    """A stretch of a timeline. The events after `after`, and up to `upto`, are in the stream of `timeline`."""

    timeline: str
    after: int
    upto: int


def stream_of(timeline: str) -> str:
    return f"timeline/{timeline}"


class Timeline:
    """A timeline's events and states. It ends where it ended when it was looked up, whatever is appended later."""

    def __init__(self, database: Database, name: str, segments: Sequence[Segment]) -> None:
        self._database, self.name, self.segments = database, name, segments
        self.end = segments[-1].upto

    def records(
        self, after: int = 0, upto: int | None = None, kinds: Collection[str] | None = None
    ) -> Iterator[Record]:
        if kinds is None:
            return self._records_but((), after, upto)
        found = self._records_but(LOADED_KINDS.keys() - kinds, after, upto)
        return (record for record in found if record.kind in kinds)

    def _records_but(self, skipping: Collection[str], after: int, upto: int | None) -> Iterator[Record]:
        return chain.from_iterable(
            self._database.records(
                stream_of(timeline), max(start, after), stop if upto is None else min(stop, upto), skipping
            )
            for timeline, start, stop in self.segments
            if max(start, after) < (stop if upto is None else min(stop, upto))
        )

    def commits(self, after: int = 0, upto: int | None = None) -> Iterator[Commit]:
        return commits(self.records(after, upto))

    def decisions(self, after: int = 0, upto: int | None = None) -> Iterator[Commit]:
        """The same as `commits`, but a commit's outcomes are fetched only when they are looked at."""
        upto = self.end if upto is None else min(upto, self.end)
        for record in self._records_but(_OUTCOME_KINDS, after, upto):
            if record.position > after:
                header = record.header()
                if record.position > after + 1 or not header.stamp or record.position + header.stamp.outcomes > upto:
                    break
                after = record.position + header.stamp.outcomes
                yield Commit(record, header, header.stamp, _Unfetched(self, record.position, after))
        # Anything that is left is damaged, and this says how.
        yield from self.commits(after, upto)

    def record(self, position: int) -> Record:
        timeline = next((name for name, after, upto in self.segments if after < position <= upto), None)
        row = timeline and self._database.last_row(stream_of(timeline), position)
        if not row or row.originator_version != position:
            raise Damage(f"position {position}: expected an event of the timeline {self.name}, found none")
        return self._database.mapper.to_record(row)

    def head(self) -> Head:
        return Head(self.name, self.end, self.record(self.end).hash)

    def commit_start(self, position: int) -> int:
        return max(1, position - self.record(position).header().step)

    def commit_at(self, position: int) -> Commit:
        """The whole commit that holds a position, even if this view of the timeline ends inside it."""
        first = self.record(start := self.commit_start(position))
        end = start + (stamp.outcomes if (stamp := first.header().stamp) else 0)
        outcomes = self._database.records(stream_of(self.place_of(start).timeline), start, end, ())
        return next(commits(chain([first], outcomes)))

    def decision_at(self, position: int) -> Commit:
        """The same as `commit_at`, but the outcomes are fetched only when they are looked at."""
        header = (record := self.record(start := self.commit_start(position))).header()
        if not header.stamp or start + header.stamp.outcomes > self.end:
            return self.commit_at(position)
        return Commit(record, header, header.stamp, _Unfetched(self, start, start + header.stamp.outcomes))

    def in_whole_commits(self) -> "Timeline":
        """This timeline, extended to the end of its last commit if it ends inside one."""
        last = self.segments[-1]._replace(upto=self.commit_at(self.end).end)
        return Timeline(self._database, self.name, [*self.segments[:-1], last])

    def place_of(self, position: int) -> Place:
        """Which timeline's own stream holds an event."""
        return next(Place(name, position) for name, _, upto in self.segments if position <= upto)

    def last_with(self, measure: Callable[[Header], int], at_most: int) -> int:
        """The last position whose header measures `at_most` or less, or 0 if there is none.

        It uses binary search, since a header's issue and time never decrease.
        """
        return bisect_right(range(1, self.end + 1), at_most, key=lambda at: measure(self.record(at).header()))

    def end_of_issue(self, issue: int) -> int:
        """The position of an issue's last event.

        The outcomes of its resolution belong to it, including the opening of the next issue.
        """
        return self.last_with(lambda header: header.issue, issue)

    def state(self, position: int | None = None) -> State:
        upto = self.end if position is None else position
        damaged: list[tuple[str, Record]] = []
        after, state = self._nearest_snapshot(upto, damaged) or (0, self.first_state())
        for timeline, record in reversed(damaged):
            after, state = record.position, fold(state, self._records_but(IDLE_KINDS, after, record.position))
            snapshots.rebuild(self._database, timeline, record, encode(state))
        return fold(state, self._records_but(IDLE_KINDS, after, upto))

    def first_state(self) -> State:
        started = self.record(1).event()
        if not isinstance(started, CampaignStarted):
            raise Damage(f"position 1: expected the start of a campaign, found {self.record(1).kind}")
        return initial_state(started)

    def _nearest_snapshot(self, position: int, damaged: list[tuple[str, Record]]) -> tuple[int, State] | None:
        """The latest sound snapshot up to a position. It adds those that it passes over to `damaged`."""
        for timeline, after, upto in reversed([each for each in self.segments if each.after < position]):
            for snapshot in snapshots.latest_first(self._database, timeline, after, min(upto, position)):
                if snapshot.fits(record := self.record(snapshot.position)):
                    with suppress(Damage):
                        return snapshot.position, decode(snapshot.state, State)
                damaged.append((timeline, record))
        return None

    def shared_with(self, other: "Timeline") -> int:
        """The last position that the two hold in the same stream."""
        shared = 0
        for ours, theirs in zip(self.segments, other.segments, strict=False):
            if ours.timeline == theirs.timeline:
                shared = min(ours.upto, theirs.upto)
            if ours != theirs:
                break
        return shared


class _Unfetched(Sequence[Record]):
    """A stretch of a timeline's records, read from the store each time that they are wanted."""

    def __init__(self, timeline: Timeline, after: int, upto: int) -> None:
        self._timeline, self._after, self._upto = timeline, after, upto

    def __len__(self) -> int:
        return self._upto - self._after

    def __iter__(self) -> Iterator[Record]:
        return self._timeline.records(self._after, self._upto)

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]
