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
    """From here on this timeline is canon. It takes over the old canon's key and its unrevealed seeds.

    A `slip` takes back, or puts back, what no bulletin had reported, so the next one need only mention it.
    """

    kind = "retconned"
    replaces: Head
    reason: Text
    changes: Changes
    public_key: Digest
    unrevealed: tuple[Commitment, ...]
    slip: bool = False


class Restored(Retconned, frozen=True, kw_only=True):
    """A retcon that goes back to a former canon, which `restores` names as it closed.

    `edits` are what a What If? changed in that canon. `carried` holds the positions of the decisions that were
    copied from the canon that is replaced. `changes` compares the two canons, as in any retcon.
    """

    kind = "restored"
    restores: Head
    edits: Changes = Changes()
    carried: tuple[int, ...] = ()


class ClockCorrected(Retconned, frozen=True):
    """A retcon that changes no decision, but gives earlier times to those that a wrong clock dated too late."""

    kind = "clock-corrected"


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
