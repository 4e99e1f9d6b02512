"""The present facts of a Mystery Men season."""

from fractions import Fraction

from msgspec import Struct

from events.mystery_men.announcements import HeadlinesPosted, Mission, Posting, Project
from events.mystery_men.orders import Order
from events.mystery_men.seasons import SeasonBegan
from events.mystery_men.teams import HeroSheet, PastAward, Tally, TeamSheet
from events.mystery_men.values import Currency, Ratings
from projections.mystery_men.order_sets import OrderSet


class Hero(Struct):
    """A hero in the season. `sheet` is as it was last filed; `ratings` and `xp` are the present values."""

    sheet: HeroSheet
    team: str
    ratings: Ratings
    xp: Fraction
    aliases: list[str] = []
    neglect: int = 0
    captured_in: int | None = None
    departed: bool = False

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def captive(self) -> bool:
        return self.captured_in is not None


class Team(Struct):
    sheet: TeamSheet
    clout: dict[Currency, int]
    aliases: list[str] = []
    details: bytes = b""
    retired: bool = False
    arrests: int = 0
    mightiest: int = 0
    crimes_thwarted: int = 0
    last_orders: tuple[Order, ...] = ()
    order_sets: list[OrderSet] = []

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    def tally(self, tally: Tally) -> int:
        return {"arrests": self.arrests, "crimes_thwarted": self.crimes_thwarted, "mightiest_foe": self.mightiest}[
            tally
        ]


class FinishedProject(Struct):
    name: str
    teams: list[str]


class Season(Struct):
    teams: dict[str, Team] = {}
    heroes: dict[str, Hero] = {}
    headlines: HeadlinesPosted = HeadlinesPosted()
    # The same missions with their foes. A players' copy lacks them until the issue is resolved.
    missions: tuple[Mission, ...] = ()
    carried_projects: dict[str, Project] = {}
    won_projects: list[str] = []
    progress: dict[str, dict[str, int]] = {}
    bonuses: dict[str, dict[str, int]] = {}
    ruled_awards: dict[str, tuple[str, ...]] = {}
    world_ended: bool = False
    finished_projects: dict[str, FinishedProject] = {}
    # By the id of the team or hero.
    past_awards: dict[str, tuple[PastAward, ...]] = {}
    # The start of the running season. None while seasons are only counted off from issue 1.
    start: SeasonBegan | None = None
    last_ended: int = 0
    # Each is empty unless the referee has published it.
    contact_address: str = ""
    site_address: str = ""

    def last_season_over(self) -> int:
        """The number of the last season that has ended, in this ledger or before it. 0 if there is none."""
        return max([self.last_ended, *(each.season for won in self.past_awards.values() for each in won)])

    def active_teams(self) -> list[Team]:
        """The teams that have not retired, in order of id so that nothing depends on who registered first."""
        return [team for _, team in sorted(self.teams.items()) if not team.retired]

    def members(self, team: str) -> list[Hero]:
        return [self.heroes[sheet.id] for sheet in self.teams[team].sheet.heroes]

    def postings(self) -> dict[str, Posting]:
        return {posting.id: posting for posting in self.headlines.missions}

    def projects(self) -> dict[str, Project]:
        """The projects that can be worked on now."""
        known = self.carried_projects | {project.id: project for project in self.headlines.projects}
        closed = {*self.headlines.withdrawn, *self.won_projects}
        return {id: project for id, project in known.items() if id not in closed}

    def team_names(self) -> dict[str, list[str]]:
        return {id: [team.name, *team.aliases, *team.sheet.nicknames] for id, team in self.teams.items()}

    def hero_names(self) -> dict[str, list[str]]:
        """Each hero's present name, old names and nicknames. A hero who has left has given up the nicknames."""
        return {
            id: [hero.name, *hero.aliases, *(() if hero.departed else hero.sheet.nicknames)]
            for id, hero in self.heroes.items()
        }
