"""The commands of `funnel` that run a Strip, and the heroes' moves in it."""

from collections.abc import Sequence
from typing import Any

import click

from ledger.cli.moves import names_in, names_option, say_move
from ledger.cli.options import campaign, dice_options, timeline_option
from ledger.games.funnel.commands.names import read_panels
from ledger.games.funnel.pages import open_panels

_SAYS = click.option("--says", metavar="TEXT", default="", help="The hero's words, for the bulletin.")


@click.command()
@click.argument("title")
@click.option("--panel", "panels", metavar="NAME[=COST]", multiple=True, required=True, help="The default cost is 1.")
@click.option("--worth", type=int, metavar="N", help="The most Hero Points that a hero can earn, bonuses aside.")
@click.option(
    "--side", "sides", metavar="NAME,...", multiple=True, help="Heroes or players. Several sides have Pages in turn."
)
@click.option("--solo", is_flag=True, help="Each hero faces the Panels alone, and all share each Page.")
@click.option("--free-for-all", is_flag=True, help="Each hero is a side, with Pages in turn.")
@timeline_option
def strip(title: str, panels: Sequence[str], sides: Sequence[str], solo: bool, free_for_all: bool, **more: Any) -> None:
    """Start an Action Strip. By default everyone is in it, as a team.

    \b
    Example:
      campaign funnel strip "Bank robbery" --worth 5 --panel "Rescue the hostages" --panel "Defuse the bomb=2"
    """
    if solo and free_for_all:
        raise click.UsageError("--solo and --free-for-all do not go together", click.get_current_context())
    named = [names_in(side) for side in sides]
    say_move(
        campaign().funnel.strip(
            title,
            read_panels(panels),
            sides=named,
            mode="solo" if solo else "free-for-all" if free_for_all else "team",
            **more,
        )
    )


@click.command()
@click.argument("hero")
@click.argument("ability")
@dice_options
def roll(hero: str, ability: str, **options: Any) -> None:
    """Roll for the Strip, with show, team, will, tech or exam.

    \b
    Example:
      campaign funnel roll Bloodhound team --faces 4,6,1,2,5
    """
    say_move(campaign().funnel.roll(hero, ability, **options))


@click.command()
@click.argument("hero")
@click.argument("panel")
@_SAYS
@timeline_option
def take(hero: str, panel: str, **options: Any) -> None:
    """Pay for a Panel, and complete it. A word of its name will do.

    \b
    Example:
      campaign funnel take Bloodhound hostages --says "You are safe now!"
    """
    say_move(campaign().funnel.take(hero, panel, **options))


@click.command()
@click.argument("hero")
@click.argument("panel")
@_SAYS
@dice_options
def danger(hero: str, panel: str, **options: Any) -> None:
    """Pay half for a Panel, rounded up, and roll 2d6 for it.

    \b
    Example:
      campaign funnel danger Bloodhound bomb
    """
    say_move(campaign().funnel.danger(hero, panel, **options))


@click.command()
@click.argument("hero")
@click.argument("verdict", type=click.Choice(["done", "failed"], case_sensitive=False))
@timeline_option
def judge(hero: str, verdict: str, timeline: str | None) -> None:
    """Say whether a partial success completes its Panel.

    Add any other consequence with cost, close or surprise.

    \b
    Example:
      campaign funnel judge Bloodhound done
    """
    say_move(campaign().funnel.judge(hero, done=verdict == "done", timeline=timeline))


@click.command()
@names_option("--for", "for_", help="Give it to this hero's side, out of turn.")
@timeline_option
def page(**options: Any) -> None:
    """Turn the Page. Unspent successes carry over.

    \b
    Example:
      campaign funnel page
    """
    move = campaign().funnel.page(**options)
    say_move(move, [open_panels(move.table.strip)] if move.table.strip else ())


@click.command()
@timeline_option
def end(timeline: str | None) -> None:
    """End the Strip, and count each side's Panels.

    \b
    Example:
      campaign funnel end
    """
    say_move(campaign().funnel.end(timeline=timeline))


COMMANDS = (strip, roll, take, danger, judge, page, end)
