"""The library's table of commands. Each is imported when it is first used, so that a quick look stays quick.

Type checkers cannot read a table, so `commands.pyi` spells it out for them.
"""

from importlib import import_module
from typing import Any

from events.games import GAMES
from ledger.transactions.workspace import CommandGroup

# Each module here, with the commands that its `COMMANDS` has.
_OF_THE_CORE = {
    "about": ("about", "as_of"),
    "audits": ("audit", "verify", "luck"),
    "bulletin": ("bulletin",),
    "canon": ("retcon", "undo", "redo", "correct_clock"),
    "copies": ("export", "backup", "rekey"),
    "decisions": ("decisions",),
    "dispute": ("dispute",),
    "games": ("games", "revision"),
    "replays": ("what_if", "diff", "timelines"),
    "roll_and_story": ("roll", "story"),
    "rules": ("rules",),
    "site": ("site", "publish"),
    "table": ("table",),
    "templates": ("template",),
    "views": ("explain", "log", "iter_log", "rolls", "iter_rolls"),
}


class _OnDemand:
    """A command: the method of that name in a module's `COMMANDS` or, if there is none, the whole group."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def __get__(self, campaign: CommandGroup | None, _owner: type) -> Any:
        group = import_module(self._module).COMMANDS
        found = group if campaign is None else group(campaign._workspace)
        return getattr(found, self._name, found)


class Commands(CommandGroup):
    """Every command of the core and of each game."""


for _module, _names in _OF_THE_CORE.items():
    for _name in _names:
        setattr(Commands, _name, _OnDemand(f"ledger.campaign.{_module}", _name))
for _game in GAMES.values():
    for _name, _module in _game.commands.items():
        setattr(Commands, _name, _OnDemand(f"{_game.home}.commands.{_module}", _name))
