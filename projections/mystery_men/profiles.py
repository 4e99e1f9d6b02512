"""The open issue in full."""

from datetime import datetime

from msgspec import Struct

from events.mystery_men.announcements import Posting, Project
from events.mystery_men.values import Currency, Foe
from projections.clock import zone_of
from projections.glossary import Glossary
from projections.mystery_men.state import Season
from projections.naming import Naming
from projections.state import State


class Headline(Struct, frozen=True):
    """A mission or a project, as `kind` says. `foes` is None unless they were asked for, and are known.

    `cost` and `ends_world` are what follows if nobody wins. `finished_by` lists the teams that have the project that
    the mission `needs`.
    """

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
    cost: dict[Currency, int] = {}
    ends_world: bool = False
    needs: str | None = None
    finished_by: list[str] = []


class IssueNotice(Struct, frozen=True):
    """The open issue, with its missions and projects.

    `title` is None until the issue is announced. `due` is in the campaign's zone. `finished_projects` names those
    that are no longer open, and that a mission may still need.
    """

    issue: int
    title: str | None
    due: datetime
    commitment: str
    missions: list[Headline]
    projects: list[Headline]
    finished_projects: list[str] = []


def notice(state: State, with_foes: bool = False) -> IssueNotice:
    season, name = state.mystery_men, Glossary(state)
    foes = {mission.posting.id: mission.foes for mission in season.missions if with_foes}
    return IssueNotice(
        state.issue,
        state.issue_title,
        state.due.astimezone(zone_of(state.zone)).replace(microsecond=0),
        state.commitment.digest.hex(),
        [_of_mission(posting, foes.get(posting.id), season, name) for posting in season.headlines.missions],
        [_of_project(each, season.progress.get(id, {}), name) for id, each in season.projects().items()],
        [each.name for each in season.finished_projects.values()],
    )


def _of_mission(posting: Posting, foes: tuple[Foe, ...] | None, season: Season, name: Naming) -> Headline:
    reward, needs = posting.reward, None
    if finished := season.finished_projects.get(posting.needs):
        needs = finished.name
    elif posting.needs:
        needs = name.place("project", posting.needs)
    return Headline(
        "mission", posting.name, posting.headline, reward.fame, reward.fortune, reward.luck,
        posting.xp, posting.wits_test, posting.mayor, list(map(name, posting.captives)),
        None if foes is None else list(map(_of_foe, foes)),
        cost=posting.cost.amounts() if posting.cost else {}, ends_world=posting.ends_world,
        needs=needs, finished_by=list(map(name, finishers(season, posting.needs))),
    )  # fmt: skip


def finishers(season: Season, project: str) -> list[str]:
    """The active teams that have finished a project."""
    finished = season.finished_projects.get(project)
    return [team for team in finished.teams if not season.teams[team].retired] if finished else []


def _of_foe(foe: Foe) -> str:
    if special := foe.speciality:
        edge = f"+{special.degree} against {special.strong_against}, weak to {special.weak_against}"
        return f"{foe.name} {foe.ratings} ({edge})"
    return f"{foe.name} {foe.ratings}"


def _of_project(project: Project, progress: dict[str, int], name: Naming) -> Headline:
    reward, leaders = project.reward, sorted(progress, key=lambda team: (-progress[team], team))
    return Headline(
        "project", project.name, project.headline, reward.fame, reward.fortune, reward.luck,
        target=project.target, progress={name(team): progress[team] for team in leaders},
    )  # fmt: skip
