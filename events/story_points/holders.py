"""Who holds story points, and how the points move."""

from typing import Literal, get_args

from events.base import Decision, Outcome, Value
from events.limits import Amount, Name, Positive, Score, Text

# White points are the ordinary ones. Without colours all points are white; with four, the unallocated ones are.
Color = Literal["white", "red", "blue", "yellow", "black"]
COLORS: tuple[Color, ...] = get_args(Color)
Role = Literal["hero", "villain", "goons", "narrator"]
Specialty = Literal["gestalt", "theme", "artist", "writer", "editor"]
SPECIALTIES: tuple[Specialty, ...] = get_args(Specialty)
Stake = Literal["auction", "conflict"]
Cause = Literal[
    "refresh", "award", "spend", "set-aside", "returned", "allocation", "swap", "trade", "tax", "support", "payment",
    "refund", "penalty", "retirement", "succession",
]  # fmt: skip
Purse = dict[Color, Positive]


class HolderSheet(Value, frozen=True):
    id: str
    name: Name
    role: Role
    pool: Amount
    specialties: dict[Specialty, Score]
    nickname: Text = ""
    powers: tuple[Text, ...] = ()
    cast: tuple[Name, ...] = ()


class HolderAdded(Decision, frozen=True):
    """A holder of story points joins. With no `pool`, the house rules give the pool's size."""

    kind = "points-holder-added"
    id: str
    name: Name
    role: Role
    specialties: dict[Specialty, Score]
    pool: Amount | None = None
    support: Amount = 0
    nickname: Text = ""
    powers: tuple[Text, ...] = ()
    cast: tuple[Name, ...] = ()


class HolderEdited(Decision, frozen=True):
    """The referee edits a holder's sheet. The event has only the values that change."""

    kind = "points-holder-edited"
    holder: str
    specialties: dict[Specialty, Score]
    pool: Amount | None = None
    nickname: Text | None = None
    powers: tuple[Text, ...] | None = None
    cast: tuple[Name, ...] | None = None


class HolderRenamed(Decision, frozen=True):
    kind = "points-holder-renamed"
    holder: str
    name: Name


class HolderRetired(Decision, frozen=True):
    kind = "points-holder-retired"
    holder: str
    reason: Text


class HolderLeft(Outcome, frozen=True):
    """A holder leaves the roster. With a `successor`, the same player goes on as that hero."""

    kind = "points-holder-left"
    holder: str
    successor: str = ""


class SheetFiled(Outcome, frozen=True):
    kind = "points-sheet"
    sheet: HolderSheet


class PointsAwarded(Decision, frozen=True):
    kind = "points-awarded"
    holder: str
    points: Amount
    support: Amount
    reason: Text
    color: Color | None = None


class PenaltyGiven(Decision, frozen=True):
    kind = "points-penalty"
    holder: str
    points: Amount
    support: Amount
    reason: Text
    color: Color | None = None


class PointsAllocated(Decision, frozen=True):
    kind = "points-allocated"
    holder: str
    purse: Purse


class PointsSwapped(Decision, frozen=True):
    """A holder swaps colours. Only an `emergency` swap, which four colours allow, may be made during bidding."""

    kind = "points-swapped"
    holder: str
    given: Purse
    taken: Purse
    emergency: bool = False


class PointsTraded(Decision, frozen=True):
    """Two holders trade points. Each gives a purse, and pays the tax."""

    kind = "points-traded"
    holders: tuple[str, str]
    purses: tuple[Purse, Purse]
    tax: Amount


class SupportBought(Decision, frozen=True):
    kind = "points-support-bought"
    holder: str
    support: Positive


class SupportConverted(Decision, frozen=True):
    kind = "points-support-converted"
    holder: str
    support: Positive
    color: Color | None = None


class PointsMoved(Outcome, frozen=True):
    """A holder's points change: those in hand by `change`, and those set aside for `stake` by `aside`."""

    kind = "points-moved"
    holder: str
    color: Color
    change: int
    cause: Cause
    aside: int = 0
    stake: Stake | None = None


class SupportChanged(Outcome, frozen=True):
    kind = "points-support"
    holder: str
    change: int


class BlackRefreshed(Outcome, frozen=True):
    """The holder may allocate Black again."""

    kind = "points-black-refreshed"
    holder: str
