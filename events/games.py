"""The table of games. Each layer finds a game's part by its name, and imports it only when it is wanted.

Mystery Men is not in it: the standings are its own, so it is always loaded.
"""

from importlib import import_module
from typing import Any

# Each game, with the start of the names of all its kinds of event.
GAMES = {
    "story_points": "points-",
    "six_siders": "six-siders-",
    "spite": "spite-",
    "in_force": "in-force-",
    "funnel": "funnel-",
}


def game_of(kind: str) -> str | None:
    """The game whose event this is."""
    return next((game for game, prefix in GAMES.items() if kind.startswith(prefix)), None)


def game_at(address: str) -> str | None:
    """The game whose roll this is: its command is the second part of the address."""
    name = address.partition("/")[2].partition("/")[0].replace("-", "_")
    return name if name in GAMES else None


def game_that_defines(shape: type) -> str:
    return shape.__module__.split(".")[1]


def command_of(game: str) -> str:
    return game.replace("_", "-")


def part_of(game: str, module: str) -> Any:
    """`module` has `{}` for the game's name. No name from a file is imported unless the table has it."""
    if game not in GAMES:
        raise KeyError(game)
    return import_module(module.format(game))
