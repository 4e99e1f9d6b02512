"""What differs between two histories, issue by issue."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from events.base import Event, Setback
from events.commits import Commit
from events.dice import Rolled, Source
from events.records import Record
from events.timelines import Conflict
from projections.glossary import Glossary
from projections.log import Die, dice_of, naming_kinds
from projections.summaries import is_detail, summary


class Side(NamedTuple):
    """A timeline's commits after the point where the two part."""

    timeline: str
    commits: Iterable[Commit]
    name: Glossary


class Parting(Struct, frozen=True):
    """The first events that differ. One is None if its history simply ends."""

    issue: int
    first: str | None
    second: str | None


class Chapter(Struct, frozen=True):
    """What happened in one issue on only the first timeline, and on only the second."""

    issue: int
    first: list[str]
    second: list[str]


class Throw(Struct, frozen=True, gc=False):
    dice: list[Die]
    source: Source


class RollDiff(Struct, frozen=True, gc=False):
    """A roll that differs between the two timelines. A side is None if it made no such roll."""

    address: str
    first: Throw | None
    second: Throw | None


class ConflictFound(Struct, frozen=True):
    """A replayed decision that was refused, or a part of one that failed, on one timeline alone."""

    timeline: str
    position: int
    issue: int
    kind: str
    summary: str


class _Issue:
    """One side's events in one issue."""

    def __init__(self, side: Side, commits: Sequence[Commit]) -> None:
        self.side = side
        self.records = [record for commit in commits for record in (commit.record, *commit.outcomes)]
        self.keys = [record.content() for record in self.records]
        self._replayed = [range(each.position, each.end + 1) for each in commits if each.stamp.origin]

    def lacking_in(self, other: "_Issue") -> set[int]:
        """The indexes of the events that the other side has no match for."""
        unmatched, only = Counter(other.keys), set()
        for index, key in enumerate(self.keys):
            if unmatched.get(key):
                unmatched[key] -= 1
            else:
                only.add(index)
        return only

    def read(self, wanted: Container[int]) -> Iterator[tuple[int, Record, Event | None]]:
        """The events at those indexes. Names are learnt on the way, so put each into words before taking the next."""
        naming = naming_kinds()
        for index, record in enumerate(self.records):
            if index in wanted or record.kind in naming:
                self.side.name.learn(event := record.event())
                if index in wanted:
                    yield index, record, event

    def is_replayed(self, record: Record) -> bool:
        return any(record.position in commit for commit in self._replayed)


class _Own(NamedTuple):
    """What one side alone has in an issue. `parting` is its first event that differs, if that was asked for."""

    news: list[str]
    throws: dict[str, Throw]
    parting: str | None


class Comparison:
    """The differences between two histories.

    It holds one issue of each in memory at a time, and decodes only the events that differ or give names.
    """

    def __init__(self, first: Side, second: Side) -> None:
        self.parting: Parting | None = None
        self.chapters: list[Chapter] = []
        self.rolls: list[RollDiff] = []
        self.conflicts: list[ConflictFound] = []
        both = merge(_plays(first, 0), _plays(second, 1), key=itemgetter(0))
        for issue, items in groupby(both, itemgetter(0)):
            commits: tuple[list[Commit], list[Commit]] = ([], [])
            for _, side, commit in items:
                commits[side].append(commit)
            self._compare(issue, _Issue(first, commits[0]), _Issue(second, commits[1]))

    def _compare(self, issue: int, first: _Issue, second: _Issue) -> None:
        differing = (index for index, (one, other) in enumerate(zip_longest(first.keys, second.keys)) if one != other)
        parting = None if self.parting else next(differing, None)
        ours, theirs = self._own(issue, first, second, parting), self._own(issue, second, first, parting)
        if parting is not None:
            self.parting = Parting(issue, ours.parting, theirs.parting)
        if ours.news or theirs.news:
            self.chapters.append(Chapter(issue, ours.news, theirs.news))
        for address in ours.throws | theirs.throws:
            if (one := ours.throws.get(address)) != (other := theirs.throws.get(address)):
                self.rolls.append(RollDiff(address, one, other))

    def _own(self, issue: int, events: _Issue, other: _Issue, parting: int | None) -> _Own:
        """It also notes the side's conflicts."""
        (timeline, _, name), only = events.side, events.lacking_in(other)
        news, throws, parting_words = [], {}, None
        for index, record, event in events.read(only if parting is None else only | {parting}):
            if index == parting:
                parting_words = summary(event, name)
            if index not in only:
                continue
            if isinstance(event, Rolled):
                throws[event.address] = Throw(dice_of(event), event.source)
            elif not is_detail(event):
                news.append(summary(event, name))
            if isinstance(event, Conflict | Setback) and events.is_replayed(record):
                kind = record.body_type().kind
                self.conflicts.append(ConflictFound(timeline, record.position, issue, kind, summary(event, name)))
        return _Own(news, throws, parting_words)


def _plays(side: Side, number: int) -> Iterator[tuple[int, int, Commit]]:
    return ((commit.header.issue, number, commit) for commit in side.commits if commit.is_play)
