"""How each Mystery Men fact changes the state."""

from events.campaign import IssueOpened
from events.mystery_men import announcements
from projections.handlers import Handlers
from projections.mystery_men.evolve import missions, orders, seasons, teams
from projections.state import State

facts: Handlers[None] = Handlers({**teams.facts, **orders.facts, **missions.facts, **seasons.facts})


@facts.on(IssueOpened)
def _issue_opened(state: State, _event: IssueOpened) -> None:
    season = state.mystery_men
    season.carried_projects = season.projects()
    season.progress = {id: teams for id, teams in season.progress.items() if id in season.carried_projects}
    season.headlines, season.missions = announcements.HeadlinesPosted(), ()
    season.won_projects, season.bonuses = [], {}
    for team in season.teams.values():
        team.order_sets = []
