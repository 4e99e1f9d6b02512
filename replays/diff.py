"""What differs between two histories, issue by issue."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby, zip_longest
from typing import NamedTuple

from msgspec import Struct

from events.base import Event, Setback
from events.commits import Commit
from events.dice import Rolled, Source
from events.records import Record
from events.timelines import Conflict
from projections.glossary import Glossary
from projections.log import Die, dice_of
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


class Throw(Struct, frozen=True):
    dice: list[Die]
    source: Source


class RollDiff(Struct, frozen=True):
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


class Told(NamedTuple):
    record: Record
    event: Event | None
    words: str
    replayed: bool

    @property
    def key(self) -> tuple[str, bytes]:
        return self.record.content()


class Comparison:
    """The differences between two histories. It reads only one issue of each into memory at a time."""

    def __init__(self, first: Side, second: Side) -> None:
        self.parting: Parting | None = None
        self.chapters: list[Chapter] = []
        self.rolls: list[RollDiff] = []
        self.conflicts: list[ConflictFound] = []
        both = merge(_told(first, 0), _told(second, 1), key=lambda item: item[0])
        for issue, items in groupby(both, lambda item: item[0]):
            sides: tuple[list[Told], list[Told]] = ([], [])
            for _, side, told in items:
                sides[side].append(told)
            self._compare(issue, (first.timeline, second.timeline), *sides)

    def _compare(self, issue: int, timelines: tuple[str, str], first: list[Told], second: list[Told]) -> None:
        for ours, theirs in zip_longest(first, second):
            if self.parting is None and (ours and ours.key) != (theirs and theirs.key):
                self.parting = Parting(issue, ours and ours.words, theirs and theirs.words)
        only = (_only(first, second), _only(second, first))
        news = [[told.words for told in side if not is_detail(told.event)] for side in only]
        if any(news):
            self.chapters.append(Chapter(issue, *news))
        ours, theirs = (_throws(side) for side in only)
        self.rolls += [
            RollDiff(address, ours.get(address), theirs.get(address))
            for address in {**ours, **theirs}
            if ours.get(address) != theirs.get(address)
        ]
        self.conflicts += [
            ConflictFound(timeline, told.record.position, issue, told.record.body_type().kind, told.words)
            for timeline, side in zip(timelines, only, strict=True)
            for told in side
            if told.replayed and isinstance(told.event, Conflict | Setback)
        ]


def _told(side: Side, number: int) -> Iterator[tuple[int, int, Told]]:
    for commit in (each for each in side.commits if each.is_play):
        for record in (commit.record, *commit.outcomes):
            side.name.learn(event := record.event())
            told = Told(record, event, summary(event, side.name), commit.stamp.origin is not None)
            yield commit.header.issue, number, told


def _only(ours: list[Told], theirs: list[Told]) -> list[Told]:
    unmatched, only = Counter(told.key for told in theirs), []
    for told in ours:
        unmatched[told.key] -= 1
        if unmatched[told.key] < 0:
            only.append(told)
    return only


def _throws(side: list[Told]) -> dict[str, Throw]:
    rolls = (told.event for told in side if isinstance(told.event, Rolled))
    return {roll.address: Throw(dice_of(roll), roll.source) for roll in rolls}
