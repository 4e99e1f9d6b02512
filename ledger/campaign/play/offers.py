"""How a game says which moves are legal now. `docs/maintainers/adding-a-game.md` has an example."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypedDict

from msgspec import Struct

from events.base import Decision
from events.errors import Refusal
from ledger.campaign.play.fields import Field, choice, choices
from ledger.dice.sources import RecordedDice
from ledger.rules.decide import decide
from projections.log import LogEntry
from projections.state import State

WHO = "who"


class Dice(Struct, frozen=True):
    """The real dice that may be typed for a move. `faces` is how many, unless that depends on its fields."""

    faces: int | None = 1
    label: str = "a face"


class Thrown(TypedDict):
    stir: str
    faces: Sequence[int]


class Answers(NamedTuple):
    """What was given for a move. `by` is the mover's name, and is empty for a move of the referee's own."""

    values: Mapping[str, Any]
    by: str
    dice: Thrown


class Result(Protocol):
    """What a game's method returns. If it has a `receipt` too, that is handed to whoever moved."""

    @property
    def events(self) -> list[LogEntry]: ...


class Offer(NamedTuple):
    """A legal move."""

    # Unique in the list. Any part after a colon tells apart the offers of one sort, as in "bid:ann".
    key: str
    label: str
    # Calls the methods of the game, which it is given first. They take no timeline, and are stored together.
    make: Callable[[Any, Answers], Result]
    fields: Sequence[Field] = ()
    # The seats that may make it, as the referee may for them. If there are none, it is the referee's alone.
    by: Sequence[str] = ()
    # What it is tied to, such as the game and the round. Once that changes, its tokens are refused.
    moment: tuple[object, ...] = ()
    dice: Dice | None = None
    # Whether the table is waiting for it. A terminal asks for the first such move straight away.
    due: bool = False
    # Whether the referee can make it for several of `by` in one step. It is then made for each in turn.
    together: bool = False
    # Whether it is the same whoever makes it. The referee is then not asked who does, and it is made only once.
    anonymous: bool = False
    canon_only: bool = False
    # The rest are for a terminal. Whether it is made without asking, since nothing else can be done.
    forced: bool = False
    # Its first question, in place of the label.
    prompt: str = ""
    # Words that call for it. The first is mentioned whenever a due move is asked for.
    words: Sequence[str] = ()
    # Checks on a field's answer, so that a slip is caught before the next question.
    checks: Mapping[str, Callable[[Any], object]] = {}

    @property
    def word(self) -> str:
        return self.key.partition(":")[0]

    @property
    def subject(self) -> str:
        return self.key.partition(":")[2]


def is_allowed(state: State, decision: Decision) -> bool:
    """Whether the rules take a decision that rolls no dice, so that a list need not say the rules again."""
    try:
        decide(state, decision, RecordedDice(()))
    except Refusal:
        return False
    return True


def for_referee(offer: Offer, seats: Mapping[str, str]) -> Offer:
    """The offer as the referee has it. If several may make it, it first asks who does."""
    if len(offer.by) < 2 or offer.anonymous:
        return offer
    names = {id: seats[id] for id in offer.by}
    who = choices(WHO, "Who", names, default=offer.by) if offer.together else choice(WHO, "Who", names)
    return offer._replace(fields=[who, *offer.fields])


def movers(offer: Offer, values: Mapping[str, Any]) -> Sequence[str]:
    """The seats that a move is made for. A move of the referee's own is made for the one seat ""."""
    if offer.anonymous or not offer.by:
        return [""]
    if len(offer.by) == 1:
        return offer.by
    return list(values[WHO]) if offer.together else [values[WHO]]
