"""The arguments that name files: a shell completes them, and on Windows no shell expands them, so we do."""

import glob
import os
from collections.abc import Iterator

import click

from ledger.cli.commands import Commands
from ledger.store.locations import is_url

_PATHS = {"FILE", "FILES", "DIR", "PATH"}
SHELL_EXPANDS = os.name != "nt"


class CommandsWithFiles(Commands):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _prepare(self, ctx)
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if command := super().get_command(ctx, cmd_name):
            _prepare(command, ctx)
        return command


def _prepare(command: click.Command, context: click.Context) -> None:
    for parameter in _file_parameters(command):
        parameter.callback = _expand
        if context.resilient_parsing:
            # The shell then offers file names. It checks nothing: the library says what is wrong with a path.
            parameter.type = click.Path(readable=False)


def _file_parameters(command: click.Command) -> Iterator[click.Parameter]:
    """The parameters whose help says FILE, DIR or PATH."""
    for parameter in command.params:
        if _PATHS.intersection((parameter.metavar or parameter.name or "").upper().rstrip(".").split("|")):
            yield parameter
    for below in command.commands.values() if isinstance(command, click.Group) else ():
        yield from _file_parameters(below)


def _expand(_context: click.Context, _parameter: click.Parameter, given: str | tuple[str, ...] | None) -> object:
    if SHELL_EXPANDS or given is None:
        return given
    if isinstance(given, tuple):
        return tuple(name for pattern in given for name in _names(pattern))
    if len(names := _names(given)) > 1:
        raise click.BadParameter(f"{given} fits {len(names)} files, and only one is wanted")
    return names[0]


def _names(pattern: str) -> list[str]:
    """The files that a pattern with `~`, `%NAME%` or `*` stands for. A file may really have such a name."""
    if is_url(pattern) or os.path.lexists(pattern):
        return [pattern]
    path = os.path.expandvars(os.path.expanduser(pattern))  # noqa: PTH111
    return sorted(glob.glob(path, recursive=True)) or [path]  # noqa: PTH207
