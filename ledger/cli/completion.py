"""Shell completion. Once it is installed, the shell offers file names only where it is told to."""

import click

from ledger.cli.commands import Commands

_PATHS = {"FILE", "FILES", "DIR", "PATH"}


class CompletingCommands(Commands):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            _offer_files(self)
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command = super().get_command(ctx, cmd_name)
        if command and ctx.resilient_parsing:
            _offer_files(command)
        return command


def _offer_files(command: click.Command) -> None:
    """Has the shell offer file names wherever the help says FILE, DIR or PATH."""
    for parameter in command.params:
        if _PATHS.intersection((parameter.metavar or parameter.name or "").upper().rstrip(".").split("|")):
            # It checks nothing: the library says what is wrong with a path.
            parameter.type = click.Path(readable=False)
    for below in command.commands.values() if isinstance(command, click.Group) else ():
        _offer_files(below)
