"""What the story-point commands share."""

import re
from collections.abc import Callable, Iterable
from typing import Any, cast

import click
from msgspec.structs import replace

from events.errors import LedgerError
from events.story_points.holders import COLORS, SPECIALTIES, Color
from ledger.cli.asking import at_a_terminal
from ledger.cli.canon import ask_about, say_preview, say_retcon
from ledger.cli.options import Command
from ledger.cli.output import say
from ledger.games.story_points.commands.moves import Move
from ledger.games.story_points.pages import open_business
from ledger.publish.document import Verbatim, as_text
from projections.words import sentence

POINTS = click.IntRange(0, 1_000_000)
SOME_POINTS = click.IntRange(1, 1_000_000)
COLOR = click.option(
    "--color", "--colour", type=click.Choice(COLORS, case_sensitive=False), help="Where colours are used."
)
# These kinds of event are not printed, since the summary after each move says the same more clearly.
_UNSAID = (
    "points-auction-stands", "points-conflict-stands", "points-bid-sealed", "points-price", "points-close",
    "points-moved", "points-blind-bid", "points-blind-share",
)  # fmt: skip


def specialty_options(command: Command) -> Command:
    for specialty in reversed(SPECIALTIES):
        command = click.option(f"--{specialty}", type=click.IntRange(0, 100), metavar="N")(command)
    return command


def specialties_in(options: dict[str, Any]) -> dict[Any, int]:
    """Takes the Specialties out of a command's options, and returns those that were given."""
    ratings = {specialty: options.pop(specialty) for specialty in SPECIALTIES}
    return {specialty: rating for specialty, rating in ratings.items() if rating is not None}


def open_shares(written: Iterable[str]) -> dict[str, int | None]:
    """Reads shares, each written as NAME or NAME=POINTS. A name alone gets None."""
    shares: dict[str, int | None] = {}
    for each in written:
        found = re.fullmatch(r"(.*?)\s*=\s*([0-9]{1,7})\s*", each, re.DOTALL)
        name = found[1] if found else each
        if name in shares or (not found and "=" in each):
            raise LedgerError(f'cannot use "{each:.80}"', "give each name once, as NAME=POINTS with a whole number")
        shares[name] = int(found[2]) if found else None
    return shares


def shares(written: Iterable[str]) -> dict[str, int]:
    found = open_shares(written)
    for name, points in found.items():
        if points is None:
            raise LedgerError(f'"{name:.80}" has no number', f"write it as {name:.80}=3")
    return cast(dict[str, int], found)


def purse(written: str) -> dict[Color, int]:
    """Reads points by colour, such as red=2,blue=1."""
    found = shares(each.strip().lower() for each in written.split(","))
    for color in found.keys() - set(COLORS):
        raise LedgerError(f'there is no colour "{color:.80}"', f"choose from {', '.join(COLORS)}")
    return cast(dict[Color, int], found)


def say_or_ask(make: Callable[..., Move], dry_run: bool, yes: bool) -> None:
    """Makes a move that may pay for history. At a terminal it first shows what would be lost, and asks."""
    if dry_run:
        preview = make(dry_run=True)
        say_preview(preview.retcon) if preview.retcon else say("Nothing is recorded yet. This would happen:")
        say_move(replace(preview, retcon=None))
        return
    if shown := make(dry_run=True).retcon if at_a_terminal() and not yes else None:
        ask_about(shown)
    say_move(make(), is_previewed=bool(shown))


def say_move(move: Move, is_previewed: bool = False) -> None:
    """Prints what happened, the pools that it touched, and whose move is next."""
    if move.receipt:
        say(f"{move.receipt}\n")
    if move.retcon:
        say_retcon(move.retcon, is_previewed=is_previewed)
        say()
    told = [each for each in move.events if each.kind not in _UNSAID]
    moved = [each.summary for each in move.events if each.kind == "points-moved"]
    touched = [
        f"{pool.holder} {pool.points}" + (f" (and {pool.set_aside} aside)" if pool.set_aside else "")
        for pool in move.table.pools
        if any(line.startswith((f"{pool.holder} +", f"{pool.holder} -")) for line in moved)
    ]
    checks = "".join(f"\nprintf '{opening}' | openssl dgst -sha256" for opening in move.openings)
    say(
        as_text(
            [
                " ".join(sentence(each.summary) for each in told),
                Verbatim(f"# Each gives its bid's fingerprint:{checks}") if checks else "",
                f"Points: {', '.join(touched)}." if touched else "",
                *open_business(move.table),
            ]
        )
    )
