"""How two states differ, in every game."""

from projections.games import games_in_use
from projections.state import State


def differences(before: State, after: State) -> list[str]:
    return [line for game in games_in_use(before, after) for line in game.differences(before, after)]
