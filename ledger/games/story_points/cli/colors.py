"""`story-points`: colours and Fanboy Support."""

import click

from events.story_points.holders import Color
from ledger.cli.options import campaign, timeline_option
from ledger.games.story_points.cli.options import COLOR, POINTS, SOME_POINTS, purse, say_move


@click.command()
@click.argument("name")
@click.argument("colors", metavar="red=N,blue=N,...")
@timeline_option
def allocate(name: str, colors: str, timeline: str | None) -> None:
    """With four colours, divide a pool until the next refresh.

    \b
    Example:
      campaign story-points allocate Forklift red=10,blue=4,yellow=2,black=4
    """
    say_move(campaign().story_points.allocate(name, purse(colors), timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("gives")
@click.argument("gets")
@timeline_option
def swap(name: str, gives: str, gets: str, timeline: str | None) -> None:
    """Swap colours: two for one with four, one white for two and back with five.

    \b
    Example:
      campaign story-points swap Forklift red=1,blue=1 black=1
    """
    say_move(campaign().story_points.swap(name, purse(gives), purse(gets), timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("gives")
@click.argument("other")
@click.argument("gets")
@click.option("--tax", type=POINTS, default=1, metavar="N", help="What each pays. Default: 1.")
@timeline_option
def trade(name: str, gives: str, other: str, gets: str, tax: int, timeline: str | None) -> None:
    """With four colours, trade points one for one.

    \b
    Example:
      campaign story-points trade Forklift red=2 "Moth Woman" blue=2
    """
    say_move(campaign().story_points.trade(name, purse(gives), other, purse(gets), tax=tax, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("amount", type=SOME_POINTS)
@timeline_option
def support(name: str, amount: int, timeline: str | None) -> None:
    """Buy Fanboy Support, with Black where colours are used.

    \b
    Example:
      campaign story-points support Forklift 3
    """
    say_move(campaign().story_points.support(name, amount, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("amount", type=SOME_POINTS)
@COLOR
@timeline_option
def convert(name: str, amount: int, color: Color | None, timeline: str | None) -> None:
    """Turn Fanboy Support into story points, one for one.

    \b
    Example:
      campaign story-points convert Forklift 2
    """
    say_move(campaign().story_points.convert(name, amount, color=color, timeline=timeline))


COMMANDS = [allocate, swap, trade, support, convert]
