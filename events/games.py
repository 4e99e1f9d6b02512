"""The table of games. It holds only strings, so that a game is imported only when it is used."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple


class Game(NamedTuple):
    """One row of the table of games. `docs/maintainers/adding-a-game.md` says what its modules must give."""

    name: str
    # How the name of each of its kinds of event starts. A game with no prefix is always in play.
    kind_prefix: str
    # Its three packages.
    events: str
    projections: str
    home: str
    # Each of its commands, with the module that holds it in both `home.commands` and `home.cli`.
    commands: Mapping[str, str]
    # The arguments of `what_if` that it deals with, in `home.edits`.
    edits: tuple[str, ...] = ()

    def load_events(self) -> Any:
        return import_module(self.events)

    def load_projection(self, module: str) -> Any:
        return import_module(f"{self.projections}.{module}")

    def load(self, module: str) -> Any:
        return import_module(f"{self.home}.{module}")


_ROWS = (
    Game(
        "mystery_men", "", "events.mystery_men", "projections.mystery_men", "ledger.games.mystery_men",
        {"team": "team", "issue": "issue", "orders": "orders", "mail": "mail", "ruling": "ruling", "odds": "odds",
         "season": "season", "status": "status", "standings": "standings",
         "roster": "standings", "awards": "standings", "contact": "contact"},
        edits=("announce", "orders"),
    ),
    Game(
        "story_points", "points-", "events.story_points", "projections.story_points", "ledger.games.story_points",
        {"story_points": "main"},
    ),
    Game(
        "six_siders", "six-siders-", "events.six_siders", "projections.six_siders", "ledger.games.six_siders",
        {"six_siders": "main"},
    ),
    Game("spite", "spite-", "events.spite", "projections.spite", "ledger.games.spite", {"spite": "main"}),
    Game(
        "in_force", "in-force-", "events.in_force", "projections.in_force", "ledger.games.in_force",
        {"in_force": "main"},
    ),
    Game("funnel", "funnel-", "events.funnel", "projections.funnel", "ledger.games.funnel", {"funnel": "main"}),
)  # fmt: skip
GAMES = {game.name: game for game in _ROWS}

# In format 1 this game's kinds and roll addresses have no prefix. It owns any that no other game or the core claims.
ALWAYS_IN_PLAY = next(game.name for game in _ROWS if not game.kind_prefix)
# The other games. Each comes into play with its first move.
TABLE_GAMES = tuple(game.name for game in _ROWS if game.kind_prefix)

# The second part of the address of a roll that belongs to no game.
_CORE_SCENES = ("table", "draw")


def game_at(address: str) -> str | None:
    """The game that a roll's address belongs to. A table game's addresses have its command as their second part."""
    scene = address.partition("/")[2].partition("/")[0].replace("-", "_")
    if scene in _CORE_SCENES:
        return None
    return scene if scene in TABLE_GAMES else ALWAYS_IN_PLAY


def command_of(name: str) -> str:
    return name.replace("_", "-")
