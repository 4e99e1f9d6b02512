"""`tag`"""

import click

from ledger.cli.moves import say_move
from ledger.cli.options import campaign


@click.group()
def tag() -> None:
    """Play Tag."""


@tag.command()
@click.argument("chaser")
@click.argument("quarry")
def chase(chaser: str, quarry: str) -> None:
    """Try to catch someone."""
    say_move(campaign().tag.chase(chaser, quarry))
