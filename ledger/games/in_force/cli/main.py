"""`in-force`: the commands of play. Those for sheets are in `sheets`."""

from typing import Any

import click

from ledger.cli.moves import say_move
from ledger.cli.options import SIGNED, campaign, dice_options, reason_option, timeline_option
from ledger.cli.play import play_command
from ledger.games.in_force.cli import sheets


@click.group("in-force", commands=[play_command("in_force"), *sheets.COMMANDS])
def in_force() -> None:
    """In Force: saves, powers, pages and training for Villains and Vigilantes.

    \b
    Example:
      campaign in-force show
    """


def _one_area(_context: click.Context, _option: click.Parameter, areas: tuple[str, ...]) -> str | None:
    if len(areas) > 1:
        raise click.BadParameter("only one Knowledge Area helps with a save")
    return areas[0] if areas else None


@in_force.command()
@click.argument("name")
@click.argument("characteristic")
@click.argument("difficulty", metavar="[standard|challenging|hard]", default="standard")
@click.option("--using", multiple=True, callback=_one_area, metavar="AREA", help="The Knowledge Area that helps.")
@click.option("--for", "purpose", metavar="TEXT", default="", help="What the save is for.")
@dice_options
def save(**options: Any) -> None:
    """Roll a save. Three letters of a characteristic will do.

    \b
    Example:
      campaign in-force save Kelp int hard --using biology --for "naming the slime"
      campaign in-force save Kelp agility --faces 7
    """
    say_move(campaign().in_force.save(**options))


@in_force.command()
@click.argument("name")
@click.argument("power")
@timeline_option
def use(**options: Any) -> None:
    """Pay for the normal use of a power.

    \b
    Example:
      campaign in-force use Kelp Tangle
    """
    say_move(campaign().in_force.use(**options))


@in_force.command()
@click.argument("name")
@click.argument("power")
@click.option("--full", is_flag=True, help="Go to full power: 50 times its level.")
@click.option("--combat", is_flag=True, help="In combat: a Challenging save, or Hard at full power.")
@click.option("--pressure", is_flag=True, help="Under time pressure: a Challenging save at full power.")
@dice_options
def push(**options: Any) -> None:
    """Push a power to 5 times its level, or go to full power.

    \b
    Example:
      campaign in-force push Kelp Tangle --combat
      campaign in-force push Kelp Tangle --full --pressure
    """
    say_move(campaign().in_force.push(**options))


@in_force.command()
@click.argument("name")
@click.argument("power")
@click.argument("stunt")
@click.option("--new", is_flag=True, help="It is a new stunt, though its name is like a known one's.")
@dice_options
def stunt(**options: Any) -> None:
    """Use a power in a new way. It takes a Standard save until it is permanent.

    \b
    Example:
      campaign in-force stunt Kelp Tangle "Catapult"
    """
    say_move(campaign().in_force.stunt(**options))


@in_force.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--vitality", type=int, metavar="N", help="The most that each regains. Default: all.")
@timeline_option
def rest(names: tuple[str, ...], **options: Any) -> None:
    """Restore Vitality. With no name, to everyone.

    \b
    Example:
      campaign in-force rest Kelp --vitality 10
    """
    say_move(campaign().in_force.rest(*names, **options))


@in_force.command(context_settings=SIGNED)
@click.argument("name")
@click.argument("vitality", type=int)
@reason_option
@timeline_option
def drain(**options: Any) -> None:
    """Take Vitality away, for anything but a power's own cost.

    \b
    Example:
      campaign in-force drain Kelp 8 --reason "A night in the desert"
    """
    say_move(campaign().in_force.drain(**options))


@in_force.command(context_settings=SIGNED)
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.argument("pages", type=int)
@click.option("--scene", metavar="TEXT", default="", help="What happened, for each one's chronicle.")
@timeline_option
def credit(**options: Any) -> None:
    """Credit a scene's pages to all who were in it.

    \b
    Example:
      campaign in-force credit Kelp Static 4 --scene "The aquarium heist"
    """
    say_move(campaign().in_force.credit(**options))


@in_force.command()
@click.argument("name")
@click.option("--basic", multiple=True, metavar="CHARACTERISTIC", help="Raise it to 12.")
@click.option("--characteristic", multiple=True, metavar="CHARACTERISTIC", help="Raise it by 1.")
@click.option("--interest", multiple=True, metavar="AREA", help="Or add an Interest.")
@click.option("--expertise", metavar="KIND", help="The Interest's, if any: scientific, technical or magical.")
@click.option("--knowledge", multiple=True, metavar="AREA", help="Or raise a Knowledge Area by 1.")
@click.option("--stunt", multiple=True, metavar="STUNT", help="Make one that has been pulled off permanent.")
@click.option("--power", metavar="POWER", help="The stunt's, if two have it.")
@click.option("--invention", multiple=True, metavar="NAME", help="Or make an invention permanent.")
@click.option("--size", multiple=True, metavar="up|down", help="Change Size by 1.")
@timeline_option
def train(**options: Any) -> None:
    """Take training that a level has offered: all of it at once, or a part.

    \b
    Example:
      campaign in-force train Kelp --basic agility --knowledge biology --stunt "Safety Net"
    """
    say_move(campaign().in_force.train(**options))
