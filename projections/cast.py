"""Everyone who can roll, boast or dispute, in any game."""

from events.ids import REFEREE
from projections.games import games_in_use
from projections.state import State


def cast_of(state: State) -> dict[str, list[str]]:
    season = state.mystery_men
    others = {id: [name] for game in games_in_use(state) for id, name in game.people(state).items()}
    # A game may have a name of its own for the referee.
    referee = list(dict.fromkeys([*others.get(REFEREE, ()), "Referee", "Narrator"]))
    return {**others, **season.team_names(), **season.hero_names(), REFEREE: referee}
