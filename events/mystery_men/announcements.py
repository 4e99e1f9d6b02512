"""What the referee sets for an issue: missions and projects."""

from typing import Annotated

from msgspec import Meta

from events.base import Outcome, Secret, Value
from events.limits import FOES_IN_A_MISSION, Amount, Instant, Name, Positive, Text
from events.mystery_men.values import Clout, Foe


class Posting(Value, frozen=True):
    """The public part of a mission.

    If nobody wins it, every team loses `cost`, and with `ends_world` the world is destroyed. `needs` is the id of a
    project that one team in a party must have finished.
    """

    id: str
    name: Name
    reward: Clout
    headline: Text = ""
    xp: Amount | None = None
    wits_test: Amount | None = None
    mayor: bool = False
    captives: tuple[str, ...] = ()
    cost: Clout | None = None
    ends_world: bool = False
    needs: str = ""


class Mission(Value, frozen=True):
    posting: Posting
    foes: Annotated[tuple[Foe, ...], Meta(max_length=FOES_IN_A_MISSION)] = ()
    on_success: Text = ""
    on_failure: Text = ""


class Project(Value, frozen=True):
    id: str
    name: Name
    target: Positive
    reward: Clout
    headline: Text = ""


class IssueAnnounced(Secret, frozen=True):
    kind = "issue-announced"
    title: Text
    due: Instant
    missions: tuple[Mission, ...] = ()
    projects: tuple[Project, ...] = ()
    withdrawn: tuple[str, ...] = ()


class HeadlinesPosted(Outcome, frozen=True):
    kind = "headlines-posted"
    missions: tuple[Posting, ...] = ()
    projects: tuple[Project, ...] = ()
    withdrawn: tuple[str, ...] = ()

    def introduces_places(self) -> dict[tuple[str, str], str]:
        missions = {("mission", posting.id): posting.name for posting in self.missions}
        return missions | {("project", project.id): project.name for project in self.projects}
