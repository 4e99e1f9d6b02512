"""What the commands of every game at the table share."""

from collections.abc import Callable, Iterable
from typing import Any

import click

from events.kinds import game_of
from ledger.cli.options import Command
from ledger.cli.output import say
from ledger.publish.document import Block, as_text
from ledger.transactions.moves import Move
from projections.games import hooks_of
from projections.words import sentence

optional_reason = click.option("--reason", metavar="TEXT", default="", help="Why. The players will see it.")


def names_in(*lists: str) -> list[str]:
    """The names in some comma-separated lists."""
    return [name.strip() for written in lists for name in written.split(",") if name.strip()]


def names_option(*spellings: str, help: str) -> Callable[[Command], Command]:
    """An option that takes several names, with commas or by being given again."""
    return click.option(
        *spellings, metavar="NAME,...", multiple=True, callback=lambda _c, _o, lists: names_in(*lists), help=help
    )


def say_move(move: Move[Any], aside: Iterable[Block] = ()) -> None:
    """Prints a move's events, then `aside`, then whose move is next.

    The game's own events tell the dice, so the rolls are left to `campaign rolls`.
    """
    for event in move.events:
        if (game := game_of(event.kind)) and event.kind not in {each.kind for each in hooks_of(game).details}:
            say(as_text([sentence(event.summary)]))
    if more := as_text(aside):
        say(more)
    if move.next:
        say(f"Next: {move.next}")
