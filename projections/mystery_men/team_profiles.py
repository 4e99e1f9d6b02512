"""One team in full."""

from fractions import Fraction

from msgspec import Struct

from events.mystery_men.values import Speciality
from events.private import TeamDetailsKept
from projections.glossary import Glossary
from projections.mystery_men.standings import champion_index, status_of
from projections.mystery_men.state import Hero, Team
from projections.state import State


class HeroProfile(Struct, frozen=True):
    hero: str
    power: int
    speed: int
    wits: int
    focus: int
    xp: Fraction
    neglect: int
    status: str
    tags: list[str]
    speciality: Speciality | None
    flavor: str
    secret_identity: str | None
    nicknames: list[str]
    powers: list[str]
    costume: str
    battle_cry: str


class TeamProfile(Struct, frozen=True):
    team: str
    headquarters: str
    fame: int
    fortune: int
    luck: int
    champion_index: int
    retired: bool
    flavor: str
    heroes: list[HeroProfile]
    emails: list[str] | None
    nicknames: list[str]
    battle_cry: str
    arrests: int
    crimes_thwarted: int
    mightiest_foe: int


def profile(state: State, team: Team, details: TeamDetailsKept | None) -> TeamProfile:
    season = state.mystery_men

    def of_hero(hero: Hero) -> HeroProfile:
        scores, sheet = hero.ratings, hero.sheet
        return HeroProfile(
            hero.name, scores.power, scores.speed, scores.wits, scores.focus, hero.xp, hero.neglect,
            status_of(season, hero), list(sheet.tags), sheet.speciality, sheet.flavor,
            details.identities.get(hero.id) if details else None,
            list(sheet.nicknames), list(sheet.powers), sheet.costume, sheet.battle_cry,
        )  # fmt: skip

    return TeamProfile(
        team.name,
        Glossary(state).place("patrol", team.sheet.headquarters),
        team.clout["fame"],
        team.clout["fortune"],
        team.clout["luck"],
        champion_index(season, team),
        team.retired,
        team.sheet.flavor,
        [of_hero(hero) for hero in season.members(team.id)],
        list(details.emails) if details else None,
        list(team.sheet.nicknames),
        team.sheet.battle_cry,
        team.arrests,
        team.crimes_thwarted,
        team.mightiest,
    )
