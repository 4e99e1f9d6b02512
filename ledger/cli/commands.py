"""The table of commands."""

from importlib import import_module

import click

from events.games import GAMES, command_of

# Each command, under its heading in the help, with the module that holds it.
COMMANDS = {
    "Play": {
        "demo": "start",
        "new": "start",
        "template": "start",
        "team": "team",
        "issue": "issue",
        "orders": "orders",
        "bulletin": "bulletin",
        "mail": "mail",
        "story": "voice",
        "roll": "voice",
        "ruling": "ruling",
        "rules": "rules",
    },
    "Other games": {**{command_of(game): game for game in GAMES}, "table": "table"},
    "Look back": {
        **dict.fromkeys(("standings", "roster", "awards"), "standings"),
        **dict.fromkeys(("explain", "log", "rolls", "luck"), "views"),
    },
    "Audit": {
        "audit": "audit",
        "verify": "verify",
        "dispute": "dispute",
        "site": "site",
        "export": "copies",
        "backup": "copies",
        "rekey": "copies",
    },
    "Replay": {
        **dict.fromkeys(("what-if", "diff", "retcon", "undo", "timelines"), "replay"),
        "odds": "odds",
    },
}
_MODULES = {name: module for commands in COMMANDS.values() for name, module in commands.items()}


class Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"ledger.cli.{_MODULES[cmd_name]}"), cmd_name.replace("-", "_"))
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(each.name or "", each.get_short_help_str(64)) for each in commands])
