"""How two states differ, in every game."""

from collections.abc import Mapping

from projections.games import games_in_use
from projections.mystery_men import standings
from projections.state import State

_ABSENT = "out of the game"


def differences(before: State, after: State) -> list[str]:
    others = (line for lines in game_differences(before, after).values() for line in lines)
    return [*standings.differences(before, after), *others]


def game_differences(before: State, after: State) -> dict[str, list[str]]:
    """By the game's title."""
    found = {game.title: _lines(game.standing(before), game.standing(after)) for game in games_in_use(before, after)}
    return {title: lines for title, lines in found.items() if lines}


def _lines(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    changed = (name for name in {**old, **new} if old.get(name) != new.get(name))
    return [f"{name}: {new.get(name, _ABSENT)}, not {old.get(name, _ABSENT)}." for name in changed]
