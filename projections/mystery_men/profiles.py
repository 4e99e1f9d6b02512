"""The open issue in full."""

from datetime import datetime

from msgspec import Struct

from events.mystery_men.announcements import Posting, Project
from events.mystery_men.values import Foe
from projections.clock import zone_of
from projections.glossary import Glossary
from projections.naming import Naming
from projections.state import State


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
