"""One team, or the open issue, in full."""

from datetime import datetime
from fractions import Fraction

from msgspec import Struct

from events.mystery_men.announcements import Posting, Project
from events.mystery_men.values import Foe, Speciality
from events.private import TeamDetailsKept
from projections.clock import zone_of
from projections.glossary import Glossary
from projections.mystery_men.standings import champion_index, status_of
from projections.mystery_men.state import Hero, Team
from projections.naming import Naming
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


class Headline(Struct, frozen=True):
    """A mission or a project, as `kind` says. `foes` is None unless they were asked for, and are known."""

    kind: str
    name: str
    headline: str
    fame: int
    fortune: int
    luck: int
    xp: int | None = None
    wits_test: int | None = None
    mayor: bool = False
    captives: list[str] = []
    foes: list[str] | None = None
    target: int | None = None
    progress: dict[str, int] = {}


class IssueNotice(Struct, frozen=True):
    """The open issue, with its missions and projects.

    `title` is None until the issue is announced. `due` is in the campaign's zone.
    """

    issue: int
    title: str | None
    due: datetime
    commitment: str
    missions: list[Headline]
    projects: list[Headline]


def profile(state: State, team: Team, details: TeamDetailsKept | None) -> TeamProfile:
    season = state.mystery_men

    def of_hero(hero: Hero) -> HeroProfile:
        scores, sheet = hero.ratings, hero.sheet
        return HeroProfile(
            hero.name, scores.power, scores.speed, scores.wits, scores.focus, hero.xp, hero.neglect,
            status_of(season, hero), list(sheet.tags), sheet.speciality, sheet.flavor,
            details.identities.get(hero.id) if details else None,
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
    )


def notice(state: State, with_foes: bool = False) -> IssueNotice:
    season, name = state.mystery_men, Glossary(state)
    foes = {mission.posting.id: mission.foes for mission in season.missions if with_foes}
    return IssueNotice(
        state.issue,
        state.issue_title,
        state.due.astimezone(zone_of(state.zone)).replace(microsecond=0),
        state.commitment.digest.hex(),
        [_of_mission(posting, foes.get(posting.id), name) for posting in season.headlines.missions],
        [_of_project(each, season.progress.get(id, {}), name) for id, each in season.projects().items()],
    )


def _of_mission(posting: Posting, foes: tuple[Foe, ...] | None, name: Naming) -> Headline:
    reward = posting.reward
    return Headline(
        "mission", posting.name, posting.headline, reward.fame, reward.fortune, reward.luck,
        posting.xp, posting.wits_test, posting.mayor, list(map(name, posting.captives)),
        None if foes is None else [f"{foe.name} {foe.ratings}" for foe in foes],
    )  # fmt: skip


def _of_project(project: Project, progress: dict[str, int], name: Naming) -> Headline:
    reward, leaders = project.reward, sorted(progress, key=lambda team: (-progress[team], team))
    return Headline(
        "project", project.name, project.headline, reward.fame, reward.fortune, reward.luck,
        target=project.target, progress={name(team): progress[team] for team in leaders},
    )  # fmt: skip
