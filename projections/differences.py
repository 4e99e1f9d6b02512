"""How two states differ, in every game."""

from projections.mystery_men import standings
from projections.state import State
from projections.story_points import views as story_points


def differences(before: State, after: State) -> list[str]:
    return [*standings.differences(before, after), *story_points.differences(before, after)]
