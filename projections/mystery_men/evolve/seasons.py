"""How the start and the end of a season change the state."""

from events.mystery_men import seasons, turn
from projections.handlers import Handlers
from projections.state import State

facts: Handlers[None] = Handlers()


@facts.on(seasons.SeasonBegan)
def _season_began(state: State, event: seasons.SeasonBegan) -> None:
    state.mystery_men.start = event


@facts.on(turn.SeasonEnded)
def _season_ended(state: State, event: turn.SeasonEnded) -> None:
    season = state.mystery_men
    season.last_ended = event.season
    if season.start:
        season.start = seasons.SeasonBegan(event.season + 1, state.issue + 1)


@facts.on(seasons.TalliesCleared)
def _tallies_cleared(state: State, _event: seasons.TalliesCleared) -> None:
    state.mystery_men.ruled_awards = {}
    for team in state.mystery_men.teams.values():
        team.arrests = team.crimes_thwarted = team.mightiest = 0


@facts.on(seasons.WorldRestored)
def _world_restored(state: State, _event: seasons.WorldRestored) -> None:
    state.mystery_men.world_ended = False
