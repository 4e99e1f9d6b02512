"""The shapes that all events share.

A field that holds its default is not stored, so a default is part of the format and never changes.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from events.errors import Fault
from events.limits import Digest, Text


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable part of an event."""


class GameRules(Value, frozen=True):
    """One game's house rules."""

    game: ClassVar[str]
    # The tables to which a referee may add entries, each with the type of an entry and what a new one starts with.
    open_tables: ClassVar[Mapping[str, tuple[type[Value], Mapping[str, object]]]] = {}

    def contradiction(self) -> Fault | None:
        """The fault in rules that are each allowed alone but contradict one another, if there is one."""
        return None


class Event(Value, frozen=True):
    kind: ClassVar[str]
    version: ClassVar[int] = 1
    # True if it is secret whom the event is about. A search by name must not find such an event.
    anonymous: ClassVar[bool] = False

    @classmethod
    def upcast(cls, version: int, body: dict[str, Any]) -> dict[str, Any]:
        """Converts a stored body from `version` to the next version. A kind past version 1 overrides this."""
        raise NotImplementedError

    def introduces(self) -> Mapping[str, str]:
        """The names, by id, of the people who first appear in this event. A later state may no longer have them."""
        return {}

    def introduces_places(self) -> Mapping[tuple[str, str], str]:
        """The names of the places, such as missions, that first appear in this event, by their sort and id."""
        return {}


class Decision(Event, frozen=True, kw_only=True):
    """What a person said. It starts a commit."""

    issue: int


class Outcome(Event, frozen=True, gc=False):
    """What the rules derived from a decision."""


class Setback(Outcome, frozen=True):
    """A part of a decision that could not be carried out. The rest of the decision stands."""


class Bookkeeping(Decision, frozen=True, kw_only=True):
    """A decision about the ledger, not the game. It is never replayed, and cannot be dropped."""


class Binding(Decision, frozen=True, kw_only=True):
    """A decision that every later canon carries. It cannot be dropped, and the rules never refuse it."""

    def refund(self, id: bytes, outcomes: Sequence[Event], issue: int) -> "Binding | None":
        """The decision that gives this one back, if it is a payment. `id` is its own, and `issue` the open one."""
        return None

    def refunded(self) -> bytes | None:
        """The id of the payment that it gives back, if it is a refund."""
        return None


class Secret(Decision, frozen=True, kw_only=True):
    """A decision that players may not read until its issue is resolved."""

    # Without it, a short body could be guessed from its digest.
    salt: bytes


class Draw(Value, frozen=True):
    """Where a decision's dice come from: a committed seed and a stir, or real dice typed in."""

    commitment: Digest
    stir: Text = ""
    typed: tuple[int, ...] = ()


class Rolling(Decision, frozen=True, kw_only=True):
    """A decision that needs dice."""

    draw: Draw
