"""Orders: the players' words, and how they were read."""

from typing import Literal

from events.base import Outcome, Secret, Value
from events.limits import Instant, Text

Action = Literal["raise", "patrol", "mission", "project", "publicity", "rest"]
Timing = Literal["on-time", "late", "accepted-late"]


class Order(Value, frozen=True):
    """One XP spend or one assignment.

    `target` is a rating, a currency, or the id of a district, mission or project. A raise with no `to` is
    one step. `engages` is a foe's name as the player wrote it, since foes are hidden when orders are read.
    """

    hero: str
    action: Action
    target: str = ""
    to: int | None = None
    alone: bool = False
    tipsters: bool = False
    ignores_life: bool = False
    racing: bool = False
    spends_luck: bool = False
    engages: str = ""


class Problem(Value, frozen=True):
    """A sentence that cannot be played as written.

    `heroes` are those it seems to concern: later orders for all of them close it. If it is `about_xp`,
    those orders must be raises; otherwise they must be assignments.
    """

    line: int
    text: str
    message: str
    hint: str = ""
    heroes: tuple[str, ...] = ()
    about_xp: bool = False


class OrdersSubmitted(Secret, frozen=True):
    """A team sends a set of orders.

    `text` stirs the dice. With no `received`, the set counts as on time and as the team's latest.
    """

    kind = "orders"
    team: str
    text: str
    orders: tuple[Order, ...]
    received: Instant | None = None
    notes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    start_over: bool = False
    accept_late: bool = False


class OrdersAmended(Secret, frozen=True):
    """The referee says how a team's orders are to be read.

    `settles` holds the text of each problem that this closes.
    """

    kind = "orders-amended"
    team: str
    reason: Text
    text: str = ""
    orders: tuple[Order, ...] = ()
    settles: tuple[str, ...] = ()


class OrdersLogged(Outcome, frozen=True):
    """The public record that a team sent orders."""

    kind = "orders-logged"
    team: str
    timing: Timing
