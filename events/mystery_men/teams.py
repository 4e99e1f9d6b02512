"""Teams and their rosters."""

from fractions import Fraction
from typing import Literal, get_args

from msgspec import field

from events.base import Decision, Outcome, Value
from events.limits import Amount, Name, Note, Positive, Score, Text
from events.mystery_men.announcements import Project
from events.mystery_men.values import Currency, Rating, Ratings, Speciality

Tally = Literal["arrests", "crimes_thwarted", "mightiest_foe"]
TALLIES: tuple[Tally, ...] = get_args(Tally)


class PastAward(Value, frozen=True):
    """An award that was won before the ledger began."""

    season: Positive
    award: Name


class ProjectWork(Value, frozen=True):
    """How far a team has come with a project. `name` and `target` make the project, if the campaign lacks it."""

    id: str
    name: Name
    progress: Amount
    target: Positive


class HeroSheet(Value, frozen=True):
    """A hero in a team file. A field is None where the file is silent, and so leaves things as they are."""

    id: str
    name: Name
    ratings: Ratings
    tags: tuple[Name, ...] = ()
    speciality: Speciality | None = None
    flavor: Text = ""
    xp: Fraction | None = None
    nicknames: tuple[Name, ...] = ()
    powers: tuple[Name, ...] = ()
    costume: Note = ""
    battle_cry: Note = ""
    neglect: Score | None = None
    captive: bool | None = None
    awards: tuple[PastAward, ...] | None = None


class TeamSheet(Value, frozen=True):
    """The public part of a team file. `balances`, `tallies` and `projects` hold only those that the file gives."""

    id: str
    name: Name
    headquarters: str
    heroes: tuple[HeroSheet, ...]
    balances: dict[Currency, Amount]
    flavor: Text = ""
    nicknames: tuple[Name, ...] = ()
    battle_cry: Note = ""
    tallies: dict[Tally, Amount] = field(default_factory=dict)
    projects: tuple[ProjectWork, ...] = ()
    awards: tuple[PastAward, ...] | None = None


class TeamRegistered(Decision, frozen=True):
    """A team joins the campaign. `details` is the random id of the team's entry in the private stream."""

    kind = "team-registered"
    sheet: TeamSheet
    details: bytes = b""
    carried_over: bool = False


class TeamEdited(Decision, frozen=True):
    """The referee files a new sheet for a team.

    A number that is the same as on the last sheet keeps the value that it has reached in play, unless `exact` is set.
    """

    kind = "team-edited"
    sheet: TeamSheet
    reason: Text
    details: bytes = b""
    exact: bool = False


class TeamRetired(Decision, frozen=True):
    kind = "team-retired"
    team: str


class TeamReturned(Decision, frozen=True):
    kind = "team-returned"
    team: str


class RatingCorrected(Outcome, frozen=True):
    kind = "rating-corrected"
    hero: str
    rating: Rating
    to: int


class TallySet(Outcome, frozen=True):
    kind = "tally-set"
    team: str
    tally: Tally
    to: int


class ProgressSet(Outcome, frozen=True):
    """A team's progress on a project is as its sheet says. A project that is `finished` this way pays no reward."""

    kind = "progress-set"
    project: Project
    team: str
    to: int
    finished: bool = False

    def introduces_places(self) -> dict[tuple[str, str], str]:
        return {("project", self.project.id): self.project.name}


class HeroHeld(Outcome, frozen=True):
    """A hero has been a captive since before the open issue, and so may try to escape in it."""

    kind = "hero-held"
    hero: str
