"""The options that commands share, and the way to the campaign."""

import sys
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple, TypeVar

import click

from events.errors import LedgerError
from ledger.cli.asking import Cautioner
from ledger.store.locations import locate

if TYPE_CHECKING:
    from ledger import Campaign

Command = TypeVar("Command", bound=Callable[..., Any])
DEFAULT_LEDGER = "campaign.db"
FORMATS = ("table", "markdown", "csv", "json")
# Lets an argument be a negative number.
SIGNED = {"ignore_unknown_options": True}


class Files(NamedTuple):
    """The ledger and key that the command line names, and when the command started.

    `ledger` may hold a password, so messages use `shown`. `started` is a reading of `time.monotonic`.
    """

    ledger: str
    key: str | None
    started: float

    def __repr__(self) -> str:
        return "Files(...)"

    @property
    def shown(self) -> str:
        return str(locate(self.ledger))

    @property
    def is_default(self) -> bool:
        return self.ledger == DEFAULT_LEDGER


def files() -> Files:
    found: Files = click.get_current_context().obj
    return found


def asked() -> datetime:
    """When the command was given, which is well before it has loaded and can read the ledger."""
    from ledger.transactions.workspace import system_clock

    return system_clock() - timedelta(seconds=time.monotonic() - files().started)


def campaign() -> "Campaign":
    """The campaign, which is opened once, and closed when the command ends."""
    from ledger import Campaign

    command = click.get_current_context().find_root()
    if "campaign" not in command.meta:
        opened = Campaign.open(files().ledger, key=files().key, caution=Cautioner())
        command.meta["campaign"] = command.with_resource(opened)
    kept: Campaign = command.meta["campaign"]
    return kept


def source(path: str) -> str | BinaryIO:
    if path == "-" and sys.stdin is None:
        raise LedgerError("standard input is closed", "name a file in place of -")
    return sys.stdin.buffer if path == "-" else path


def sources(paths: Sequence[str]) -> list[str | BinaryIO]:
    return list(map(source, paths))


def format_option(*formats: str) -> Callable[[Command], Command]:
    choices = formats or FORMATS
    return click.option("--format", type=click.Choice(choices, case_sensitive=False), default=choices[0])


def timeline_option(command: Command) -> Command:
    return click.option("--timeline", metavar="NAME", help="Default: canon.")(command)


def dice_options(command: Command) -> Command:
    """Adds `--faces`, `--stir` and `--timeline` to a command that rolls."""

    def read(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, ...]:
        from ledger.dice.notation import read_faces

        return () if text is None else read_faces(text)

    faces = click.option("--faces", metavar="4,6,1", callback=read, help="Real dice, typed in. They cannot be proved.")
    stir = click.option("--stir", metavar="TEXT", default="", help="Any words from the roller, mixed into the dice.")
    return stir(faces(timeline_option(command)))


def at_option(command: Command) -> Command:
    return click.option("--at", metavar="POINT", help="A position, issue:N, or a date or time.")(command)


def view(command: Command) -> Command:
    return at_option(timeline_option(format_option()(command)))


def reason_option(command: Command) -> Command:
    return click.option("--reason", metavar="TEXT", required=True, help="Why. The players will see it.")(command)
