"""Orders: the players' words, and how they were read."""

from typing import Literal

from msgspec.structs import replace

from events.base import Decision, Event, Outcome, Secret, Value
from events.limits import Instant, Name, Text
from events.mystery_men.teams import TeamSheet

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

    `text` stirs the dice. With no `received`, the set counts as on time and as the team's latest. `saving` holds the
    heroes whose earlier raises are withdrawn. A team that is `heard` is not silent, even if the set has no order.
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
    saving: tuple[str, ...] = ()
    heard: bool = False
    # It was recorded once the issue was locked, and so is late whenever it arrived.
    after_lock: bool = False


class OrdersAmended(Secret, frozen=True):
    """The referee says how a team's orders are to be read.

    `settles` holds the text of each problem that this closes. `saving` and `heard` are as in `OrdersSubmitted`.
    """

    kind = "orders-amended"
    team: str
    reason: Text
    text: str = ""
    orders: tuple[Order, ...] = ()
    settles: tuple[str, ...] = ()
    saving: tuple[str, ...] = ()
    heard: bool = False


class OrdersConfirmed(Secret, frozen=True):
    """A person says what one message meant. This takes the place of the message's orders and problems.

    `message` is the message's salt. A mail in which no order was found is in no timeline, so `received` gives its
    place among the others. `text` is in our wording, and does not stir. If it is `late`, that mail or the player's yes
    came after the deadline, and the referee allowed it.
    """

    kind = "orders-confirmed"
    team: str
    message: bytes
    text: str = ""
    orders: tuple[Order, ...] = ()
    start_over: bool = False
    saving: tuple[str, ...] = ()
    by: Literal["referee", "player"] = "referee"
    received: Instant | None = None
    late: bool = False


class NicknameRemembered(Decision, frozen=True):
    """A team, or one of its heroes, gains a nickname that orders may use. `bearer` is the id of either."""

    kind = "nickname-remembered"
    team: str
    bearer: str
    nickname: Name

    def added_to(self, sheet: TeamSheet) -> TeamSheet:
        if self.bearer == sheet.id:
            return replace(sheet, nicknames=(*sheet.nicknames, self.nickname))
        heroes = (
            replace(hero, nicknames=(*hero.nicknames, self.nickname)) if hero.id == self.bearer else hero
            for hero in sheet.heroes
        )
        return replace(sheet, heroes=tuple(heroes))


class OrdersLogged(Outcome, frozen=True):
    """The public record that a team sent orders."""

    kind = "orders-logged"
    team: str
    timing: Timing


class Meaning(Value, frozen=True):
    """All that one message does to a team's orders."""

    orders: tuple[Order, ...] = ()
    start_over: bool = False
    saving: tuple[str, ...] = ()


class MessageMarked(Event, frozen=True):
    """A message is marked for review. This is private for good, and never enters a timeline.

    `salt` names the orders that were recorded from it; a mail with `no_orders` has a salt of its own. `leftovers` are
    offsets into `words`. `nicknames` pairs each word that had to be guessed with the id that it was taken for. `after`
    is the salt of the team's latest message or amendment, at the time that this one had been dealt with.
    """

    kind = "message-marked"
    salt: bytes
    team: str
    file: str
    arrived: Instant
    words: str
    leftovers: tuple[tuple[int, int], ...] = ()
    proposal: Meaning | None = None
    nicknames: tuple[tuple[str, str], ...] = ()
    no_orders: bool = False
    after: bytes = b""
