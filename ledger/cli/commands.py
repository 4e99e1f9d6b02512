"""The table of commands."""

from importlib import import_module

import click

from events.games import GAMES, command_of

# Each command, under its heading in the help, with the module that holds it.
COMMANDS = {
    "Play": {
        "demo": "cli.start",
        "new": "cli.start",
        "template": "cli.start",
        "team": "games.mystery_men.cli.team",
        "issue": "games.mystery_men.cli.issue",
        "orders": "games.mystery_men.cli.orders",
        "bulletin": "cli.bulletin",
        "mail": "games.mystery_men.cli.mail",
        "story": "cli.roll_and_story",
        "roll": "cli.roll_and_story",
        "ruling": "games.mystery_men.cli.ruling",
        "rules": "cli.rules",
    },
    "Other games": {**{command_of(game): f"games.{game}.cli.main" for game in GAMES}, "table": "cli.table"},
    "Look back": {
        **dict.fromkeys(("standings", "roster", "awards"), "games.mystery_men.cli.standings"),
        **dict.fromkeys(("explain", "log", "rolls", "luck"), "cli.views"),
    },
    "Audit": {
        "audit": "cli.audit",
        "verify": "cli.verify",
        "dispute": "cli.dispute",
        "site": "cli.site",
        "export": "cli.copies",
        "backup": "cli.copies",
        "rekey": "cli.copies",
    },
    "Replay": {
        **dict.fromkeys(("what-if", "diff", "retcon", "undo", "timelines"), "cli.replay"),
        "odds": "games.mystery_men.cli.odds",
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
        command: click.Command = getattr(import_module(f"ledger.{_MODULES[cmd_name]}"), cmd_name.replace("-", "_"))
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(each.name or "", each.get_short_help_str(64)) for each in commands])
