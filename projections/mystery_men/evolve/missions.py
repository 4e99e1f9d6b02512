"""How announcements, missions and projects change the state."""

from events.mystery_men import announcements, turn
from projections.handlers import Handlers
from projections.mystery_men.state import FinishedProject
from projections.state import State

facts: Handlers[None] = Handlers()


@facts.on(announcements.IssueAnnounced)
def _issue_announced(state: State, event: announcements.IssueAnnounced) -> None:
    state.mystery_men.missions = event.missions


@facts.on(announcements.HeadlinesPosted)
def _headlines_posted(state: State, event: announcements.HeadlinesPosted) -> None:
    state.mystery_men.headlines = event


@facts.on(turn.WorldDestroyed)
def _world_destroyed(state: State, _event: turn.WorldDestroyed) -> None:
    state.mystery_men.world_ended = True


@facts.on(turn.ProjectAdvanced)
def _project_advanced(state: State, event: turn.ProjectAdvanced) -> None:
    state.mystery_men.progress.setdefault(event.project, {})[event.team] = event.progress


@facts.on(turn.ProjectWon)
def _project_won(state: State, event: turn.ProjectWon) -> None:
    season = state.mystery_men
    finished = season.finished_projects.setdefault(event.project, FinishedProject(event.project, []))
    finished.name = season.projects()[event.project].name
    if event.team not in finished.teams:
        finished.teams.append(event.team)
    season.won_projects.append(event.project)
