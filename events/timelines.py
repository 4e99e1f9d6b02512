"""Forks and retcons: the only events that name positions."""

from events.base import Bookkeeping, Event, Value
from events.campaign import Commitment
from events.dice import Forcing
from events.limits import Digest, Name, Text

FIRST_TIMELINE = "main"


class Place(Value, frozen=True):
    timeline: str
    position: int


class Head(Value, frozen=True):
    timeline: str
    position: int
    hash: Digest


class Edits(Value, frozen=True):
    """What a replay changes. `dropped` holds positions on its source, and `inserted` new decisions' ids."""

    dropped: tuple[int, ...] = ()
    inserted: tuple[bytes, ...] = ()
    forced: Forcing = Forcing()


class Forked(Bookkeeping, frozen=True):
    """A timeline's first event. Unless `stopped`, the replay of `source` follows it."""

    kind = "forked"
    name: Name
    source: Head
    edits: Edits = Edits()
    stopped: bool = False


class Resumed(Bookkeeping, frozen=True):
    kind = "resumed"
    edits: Edits = Edits()


class Changes(Value, frozen=True):
    """How a new canon's decisions differ from the old canon's.

    `dropped` holds positions on the old canon. `inserted` and `forced` hold positions on the new one.
    """

    dropped: tuple[int, ...] = ()
    inserted: tuple[int, ...] = ()
    forced: tuple[int, ...] = ()


class CanonClosed(Bookkeeping, frozen=True):
    kind = "canon-closed"
    successor: Name
    reason: Text


class Retconned(Bookkeeping, frozen=True):
    """From here on this timeline is canon. It takes over the old canon's key and its unrevealed seeds."""

    kind = "retconned"
    replaces: Head
    reason: Text
    changes: Changes
    public_key: Digest
    unrevealed: tuple[Commitment, ...]


class Conflict(Event, frozen=True):
    """A replayed decision that the rules refused. It is stored as that decision's own body."""

    kind = "conflict"
    decision: Event
    reason: str


class TimelineListed(Event, frozen=True):
    """An entry in the list of timelines, which exists because recorders cannot list their streams."""

    kind = "timeline-listed"
    name: Name
    parent: Name | None = None
    fork_position: int = 0


class CanonListed(Event, frozen=True):
    """An entry in the list of timelines, saying that a timeline is canon from its event at `position`."""

    kind = "canon-listed"
    name: Name
    position: int
