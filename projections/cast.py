"""Everyone who can roll, boast or dispute, in any game."""

from events.ids import REFEREE
from projections.state import State


def cast_of(state: State) -> dict[str, list[str]]:
    season = state.mystery_men
    holders = state.story_points.names()
    # Once there is a Narrator's pool, that is what the referee is called.
    referee = ["Narrator", "Referee"] if holders else ["Referee", "Narrator"]
    return {**holders, **season.team_names(), **season.hero_names(), REFEREE: referee}
