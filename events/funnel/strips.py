"""An Action Strip, its Pages, and what the heroes do in it."""

from typing import Annotated, Literal

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Rolling, Value
from events.funnel.exams import Ability, Heroes
from events.funnel.panels import PANELS_IN_A_STRIP, Panel
from events.limits import Amount, Name, Note, Positive

Result = Literal["paid", "full", "partial", "failure"]


class StripStarted(Decision, frozen=True):
    """The referee starts a Strip. Sides in conflict have Pages `in_turn`; otherwise everyone acts on each Page."""

    kind = "funnel-strip-started"
    exam: Positive
    strip: Positive
    title: Name
    panels: Annotated[tuple[Panel, ...], Meta(min_length=1, max_length=PANELS_IN_A_STRIP)]
    sides: Annotated[tuple[Heroes, ...], Meta(min_length=1, max_length=limits.PEOPLE_IN_A_GAME)]
    in_turn: bool = False
    worth: Amount | None = None


class StripOpened(Outcome, frozen=True):
    """A Strip opens at Page 1. If the sides go in turn, that Page belongs to the first side."""

    kind = "funnel-strip-opened"
    strip: int
    title: str
    panels: tuple[Panel, ...]
    sides: tuple[tuple[str, ...], ...]
    in_turn: bool = False
    worth: int | None = None


class AbilityUsed(Rolling, frozen=True):
    kind = "funnel-ability-used"
    exam: Positive
    strip: Positive
    hero: Name
    ability: Ability


class SuccessesCounted(Outcome, frozen=True):
    kind = "funnel-successes-counted"
    hero: str
    ability: Ability
    score: int
    faces: tuple[int, ...]
    successes: int


class PanelTaken(Decision, frozen=True):
    kind = "funnel-panel-taken"
    exam: Positive
    strip: Positive
    page: Positive
    hero: Name
    panel: Name
    says: Note = ""


class DangerRisked(Rolling, frozen=True):
    kind = "funnel-danger-risked"
    exam: Positive
    strip: Positive
    page: Positive
    hero: Name
    panel: Name
    says: Note = ""


class PanelPlayed(Outcome, frozen=True):
    """A hero has played a Panel.

    Any result but `paid` means that it was a Danger Panel. `completes` has the Panel itself first, then those it
    covers.
    """

    kind = "funnel-panel-played"
    hero: str
    panel: str
    result: Result
    spent: int
    left: int
    completes: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    says: str = ""


class PartialJudged(Decision, frozen=True):
    kind = "funnel-partial-judged"
    exam: Positive
    strip: Positive
    page: Positive
    hero: Name
    done: bool


class PartialSettled(Outcome, frozen=True):
    """A partial success is settled. It has `lapsed` if its Page ended before the referee judged it."""

    kind = "funnel-partial-settled"
    hero: str
    panel: str
    verdict: Literal["done", "failed", "lapsed"]
    completes: tuple[str, ...] = ()


class PageTurned(Decision, frozen=True):
    """The referee turns the Page. Where sides go in turn, the new Page is for the side that `heroes` are on."""

    kind = "funnel-page-turned"
    exam: Positive
    strip: Positive
    page: Positive
    heroes: Annotated[tuple[Name, ...], Meta(max_length=limits.PEOPLE_IN_A_GAME)] = ()


class PageOpened(Outcome, frozen=True):
    """A Page opens for `heroes`, or for everyone if none are named."""

    kind = "funnel-page-opened"
    page: int
    heroes: tuple[str, ...] = ()


class StripEnded(Decision, frozen=True):
    kind = "funnel-strip-ended"
    exam: Positive
    strip: Positive


class Tally(Value, frozen=True):
    """How many Panels a side completed. A Panel that covers others counts as the Panels that it covers."""

    heroes: tuple[str, ...]
    done: int
    panels: int
    surprises_done: int = 0
    surprises: int = 0


class StripTallied(Outcome, frozen=True):
    kind = "funnel-strip-tallied"
    strip: int
    title: str
    tallies: tuple[Tally, ...]
