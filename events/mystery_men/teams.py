"""Teams and their rosters."""

from fractions import Fraction

from events.base import Decision, Outcome, Value
from events.limits import Amount, Name, Note, Text
from events.mystery_men.values import Currency, Rating, Ratings, Speciality


class HeroSheet(Value, frozen=True):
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


class TeamSheet(Value, frozen=True):
    """The public part of a team file. `balances` holds only those that the file gives."""

    id: str
    name: Name
    headquarters: str
    heroes: tuple[HeroSheet, ...]
    balances: dict[Currency, Amount]
    flavor: Text = ""
    nicknames: tuple[Name, ...] = ()
    battle_cry: Note = ""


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
