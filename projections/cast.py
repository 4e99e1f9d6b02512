"""Everyone who can roll, boast or dispute, in any game."""

from events.ids import REFEREE
from projections.state import State


def cast_of(state: State) -> dict[str, list[str]]:
    season = state.mystery_men
    return {**season.team_names(), **season.hero_names(), REFEREE: ["Referee", "Narrator"]}
