"""An exam, its heroes and their Hero Points."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Rolling, Setback, Value
from events.limits import Name, Note, Positive, Power
from events.random_tables import Entry

Ability = Literal["show", "team", "will", "tech", "exam"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Heroes = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.PEOPLE_IN_A_GAME)]


class Player(Value, frozen=True):
    id: Name
    name: Name


class ExamStarted(Decision, frozen=True):
    """The referee starts an exam, whose heroes are drawn from `table`."""

    kind = "funnel-exam-started"
    exam: Positive
    title: Name
    table: Name
    pass_mark: Positive | None = None


class HeroesDrawn(Rolling, frozen=True):
    """A player draws `count` heroes. They are numbered from `number` up, and their roll addresses use those numbers."""

    kind = "funnel-heroes-drawn"
    exam: Positive
    player: Player
    number: Positive
    count: Power

    def introduces(self) -> Mapping[str, str]:
        return {self.player.id: self.player.name}


class HeroChosen(Rolling, frozen=True):
    """A player picks a hero from the table or makes one up, so only the abilities are rolled."""

    kind = "funnel-hero-chosen"
    exam: Positive
    player: Player
    number: Positive
    entry: Entry

    def introduces(self) -> Mapping[str, str]:
        return {self.player.id: self.player.name}


class HeroEnrolled(Outcome, frozen=True):
    kind = "funnel-hero-enrolled"
    hero: str
    entry: Entry
    player: Player
    number: int
    abilities: dict[Ability, int]
    points: int

    def introduces(self) -> Mapping[str, str]:
        return {self.hero: self.entry.name}


class PointsAwarded(Decision, frozen=True):
    """The referee awards `points` to each of the heroes. A `bonus` does not count toward what the Strip is worth."""

    kind = "funnel-points-awarded"
    exam: Positive
    heroes: Heroes
    points: Positive
    bonus: bool = False
    reason: Note = ""


class PenaltyGiven(Decision, frozen=True):
    kind = "funnel-penalty-given"
    exam: Positive
    heroes: Heroes
    points: Positive
    reason: Note


class HeroesDismissed(Decision, frozen=True):
    """The referee eliminates heroes who were defeated, or who failed a trial outright."""

    kind = "funnel-heroes-dismissed"
    exam: Positive
    heroes: Heroes
    reason: Note


class PointsChanged(Outcome, frozen=True):
    """A hero's Hero Points change. If the change counts toward what a Strip is worth, `strip` is that Strip."""

    kind = "funnel-points-changed"
    hero: str
    change: int
    points: int
    cause: Literal["award", "bonus", "penalty"]
    reason: str = ""
    strip: int | None = None


class HeroEliminated(Outcome, frozen=True):
    kind = "funnel-hero-eliminated"
    hero: str
    cause: Literal["no-points", "dismissal"]
    reason: str = ""


class HeroLeftOut(Setback, frozen=True):
    """One of the heroes that a decision names is skipped, because that hero is not, or no longer, in the exam."""

    kind = "funnel-hero-left-out"
    hero: str
    occasion: Literal["strip", "award", "penalty", "dismissal"]


class ExamFinished(Decision, frozen=True):
    """The referee finishes the exam. With no `pass_mark`, the one set at the start holds."""

    kind = "funnel-exam-finished"
    exam: Positive
    pass_mark: Positive | None = None


class ExamMarked(Outcome, frozen=True):
    """Who passed the exam and who failed, with the most Hero Points first. Eliminated heroes are in neither list."""

    kind = "funnel-exam-marked"
    pass_mark: int
    passed: tuple[str, ...]
    failed: tuple[str, ...]
