"""`spite`: the commands that add, edit, remove, heal and hurt fighters."""

from typing import Any

import click

from ledger.cli.moves import optional_reason, say_move
from ledger.cli.options import campaign, reason_option, timeline_option

_WEAPON = "standard (d6), small or ranged (d4), or dice such as d8 or d6+d4."
_names = click.argument("names", nargs=-1, required=True, metavar="NAME...")


@click.command()
@_names
@click.option("--side", metavar="NAME", required=True, help="A new name makes a new side.")
@click.option("--hp", type=int, metavar="N", required=True, help="Hit points.")
@click.option("--weapon", metavar="WEAPON", default="standard", help=_WEAPON)
@click.option("--armour", "--armor", type=int, default=0, metavar="N", help="Taken off each round's damage.")
@click.option("--shield", is_flag=True)
@click.option("--count", type=int, metavar="N", help="That many of each name, numbered.")
@timeline_option
def add(names: tuple[str, ...], **options: Any) -> None:
    """Add fighters to a side, before a fight or during one.

    \b
    Example:
      campaign spite add Wren --side Delvers --hp 7 --armour 1 --shield
      campaign spite add Goblin --count 3 --side Goblins --hp 3 --weapon small
    """
    say_move(campaign().spite.add(*names, **options))


@click.command()
@click.argument("name")
@click.option("--side", metavar="NAME")
@click.option("--hp", type=int, metavar="N", help="Hit points when unhurt. Wounds are kept.")
@click.option("--weapon", metavar="WEAPON", help=_WEAPON)
@click.option("--armour", "--armor", type=int, metavar="N")
@click.option("--shield/--no-shield", default=None)
@optional_reason
@timeline_option
def edit(name: str, **options: Any) -> None:
    """Change a fighter's weapon, armour, shield, hit points or side.

    \b
    Example:
      campaign spite edit Bram --weapon ranged --shield
    """
    say_move(campaign().spite.edit(name, **options))


@click.command()
@_names
@timeline_option
def remove(names: tuple[str, ...], timeline: str | None) -> None:
    """Take fighters, or whole sides, out of the game.

    \b
    Example:
      campaign spite remove Goblins
    """
    say_move(campaign().spite.remove(*names, timeline=timeline))


@click.command()
@_names
@click.option("--hp", type=int, metavar="N", help="How many hit points each. Default: all.")
@optional_reason
@timeline_option
def heal(names: tuple[str, ...], **options: Any) -> None:
    """Give hit points back to fighters, or to whole sides.

    \b
    Example:
      campaign spite heal Delvers --reason "A night's rest"
    """
    say_move(campaign().spite.heal(*names, **options))


@click.command()
@_names
@click.option("--hp", type=int, metavar="N", required=True, help="How many hit points each, whatever their armour.")
@reason_option
@timeline_option
def hurt(names: tuple[str, ...], **options: Any) -> None:
    """Take hit points from fighters or sides, as a trap or spell does.

    \b
    Example:
      campaign spite hurt goblin1 --hp 2 --reason "Hot coals"
    """
    say_move(campaign().spite.hurt(*names, **options))


COMMANDS = [add, edit, remove, heal, hurt]
