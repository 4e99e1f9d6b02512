"""The table of commands."""

from importlib import import_module

import click

from events.games import GAMES, TABLE_GAMES, command_of

# Each module here, with the commands that it holds.
_OF_THE_CORE = {
    "audit": ("audit",),
    "bulletin": ("bulletin",),
    "canon": ("retcon", "undo", "redo", "correct-clock"),
    "copies": ("export", "backup", "restore", "rekey"),
    "decisions": ("decisions",),
    "dispute": ("dispute",),
    "replay": ("what-if", "diff", "timelines"),
    "roll_and_story": ("roll", "story"),
    "rules": ("rules",),
    "serve": ("serve",),
    "site": ("site", "publish"),
    "start": ("demo", "new", "template"),
    "table": ("table",),
    "verify": ("verify",),
    "views": ("explain", "log", "rolls", "luck"),
}
_MODULES = {
    **{name: f"ledger.cli.{module}" for module, names in _OF_THE_CORE.items() for name in names},
    **{
        command_of(name): f"{game.home}.cli.{module}"
        for game in GAMES.values()
        for name, module in game.commands.items()
    },
}
# The commands as the help lists them.
HEADINGS = {
    "Play": (
        "serve", "demo", "new", "status", "template", "team", "issue", "orders", "bulletin", "mail", "contact", "story",
        "roll", "ruling", "rules", "season",
    ),
    "Other games": (*(command_of(name) for game in TABLE_GAMES for name in GAMES[game].commands), "table"),
    "Look back": ("standings", "roster", "awards", "explain", "log", "decisions", "rolls", "luck"),
    "Audit": ("audit", "verify", "dispute", "site", "publish", "export", "backup", "restore", "rekey"),
    "Replay": ("what-if", "diff", "retcon", "undo", "redo", "correct-clock", "timelines", "odds"),
}  # fmt: skip


class Commands(click.Group):
    """The group of all commands. It imports only the one that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in HEADINGS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(_MODULES[cmd_name]), cmd_name.replace("-", "_"))
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in HEADINGS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(each.name or "", each.get_short_help_str(64)) for each in commands])
