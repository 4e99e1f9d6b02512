"""What comes of a turn, in the order of its phases."""

from fractions import Fraction
from typing import Literal

from events.base import Outcome, Setback
from events.mystery_men.orders import Order
from events.mystery_men.values import Currency, Rating

Cause = Literal[
    "opening",
    "edit",
    "ruling",
    "tipsters",
    "luck-spent",
    "patrol",
    "mission",
    "mission-lost",
    "project",
    "publicity",
    "event",
    "season",
]
Failure = Literal[
    "too-little-xp",
    "already-there",
    "rating-limit",
    "captive",
    "no-such-hero",
    "no-such-target",
    "no-such-foe",
    "no-fortune",
    "no-luck",
    "no-project",
]


class OrdersPlayed(Outcome, frozen=True):
    """The orders in force when the turn began."""

    kind = "orders-played"
    team: str
    orders: tuple[Order, ...]
    silent: bool = False


class OrderFailed(Setback, frozen=True):
    kind = "order-failed"
    order: Order
    failure: Failure


class RatingRaised(Outcome, frozen=True):
    kind = "xp-spent"
    hero: str
    rating: Rating
    to: int
    cost: int


class EscapeFailed(Outcome, frozen=True):
    kind = "escape-failed"
    hero: str


class HeroFreed(Outcome, frozen=True):
    kind = "hero-freed"
    hero: str
    how: Literal["escape", "rescue", "ruling", "season-end"]


class FocusChecked(Outcome, frozen=True):
    """The result of a hero's Focus check. A hero who was `led` got `points` from `leader`."""

    kind = "focus-checked"
    hero: str
    result: Literal["passed", "led", "ignored-life", "sidetracked"]
    leader: str = ""
    points: int = 0


class NeglectChanged(Outcome, frozen=True):
    kind = "neglect-changed"
    hero: str
    change: int


class CrimesReported(Outcome, frozen=True):
    kind = "crimes-reported"
    district: str
    crimes: int


class Patrolled(Outcome, frozen=True):
    """Heroes patrol a district. `crime` is the number of the crime that they reached, if any was left."""

    kind = "patrolled"
    district: str
    team: str
    heroes: tuple[str, ...]
    crime: int | None = None


class CrimeThwarted(Outcome, frozen=True):
    kind = "crime-thwarted"
    district: str
    team: str


class FoesArrested(Outcome, frozen=True):
    """A team arrests foes. `mightiest` is the highest value among those foes."""

    kind = "foes-arrested"
    team: str
    count: int
    mightiest: int


class PatrolsMet(Outcome, frozen=True):
    """Two idle patrols crossed paths. Any `brawlers` took each other for crooks."""

    kind = "patrols-met"
    district: str
    teams: tuple[str, str]
    brawlers: tuple[str, ...] = ()


class MissionAttempted(Outcome, frozen=True):
    kind = "mission-attempted"
    mission: str
    teams: tuple[str, ...]
    heroes: tuple[str, ...]
    turn_by: Literal["luck", "mayor", "speed"]


class AttemptEnded(Outcome, frozen=True):
    kind = "attempt-ended"
    mission: str
    teams: tuple[str, ...]
    heroes: tuple[str, ...]
    result: Literal["won", "lost", "got-away", "outwitted", "too-late"]


class HeroCaptured(Outcome, frozen=True):
    kind = "hero-captured"
    hero: str
    mission: str = ""


class CaptureEvaded(Outcome, frozen=True):
    kind = "capture-evaded"
    hero: str
    mission: str


class MissionClosed(Outcome, frozen=True):
    kind = "mission-closed"
    mission: str
    winners: tuple[str, ...] = ()


class WorldDestroyed(Outcome, frozen=True):
    """Nobody won a mission on which the world was staked."""

    kind = "world-destroyed"
    mission: str


class ProjectAdvanced(Outcome, frozen=True):
    kind = "project-advanced"
    project: str
    team: str
    heroes: tuple[str, ...]
    added: int
    progress: int


class ProjectWon(Outcome, frozen=True):
    kind = "project-won"
    project: str
    team: str


class PublicitySought(Outcome, frozen=True):
    kind = "publicity-sought"
    hero: str
    currency: Currency
    passed: bool


class RandomEventDrawn(Outcome, frozen=True):
    """A team's random event. When nothing happened, `change` is 0 and there is no currency."""

    kind = "random-event"
    team: str
    change: int
    currency: Currency | None = None


class CloutChanged(Outcome, frozen=True):
    """A team's Fame, Fortune or Luck changes. `subject` is the district, mission or project that caused it."""

    kind = "clout-changed"
    team: str
    currency: Currency
    change: int
    cause: Cause
    subject: str = ""


class XpChanged(Outcome, frozen=True):
    kind = "xp-changed"
    hero: str
    change: Fraction
    cause: Cause
    subject: str = ""


class SeasonEnded(Outcome, frozen=True):
    kind = "season-ended"
    season: int
