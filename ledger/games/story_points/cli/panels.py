"""`story-points`: panel conflicts."""

from typing import Any

import click

from ledger.cli.options import campaign, reason_option, timeline_option
from ledger.games.story_points.cli.options import COLOR, POINTS, say_move, shares

_MODIFIER = click.IntRange(-100, 100)


@click.command()
@click.argument("title")
@click.option("--side", metavar="NAME=N", multiple=True, required=True, help="What each commits, the leader first.")
@click.option("--against", metavar="NAME=N", multiple=True, required=True, help="The same, for the other side.")
@click.option("--specialty", type=click.Choice(["gestalt", "theme"], case_sensitive=False), default="gestalt")
@click.option("--opposed", is_flag=True, help="The two leaders' Specialties are opposites, and cancel.")
@COLOR
@timeline_option
def conflict(title: str, side: tuple[str, ...], against: tuple[str, ...], **options: Any) -> None:
    """Start a panel conflict. Each commits up to a quarter of their points.

    \b
    Example:
      campaign story-points conflict "The roof" --side Forklift=5 --against Narrator=4
    """
    say_move(campaign().story_points.conflict(title, shares(side), shares(against), **options))


@click.command()
@click.argument("name")
@click.argument("points", type=POINTS)
@click.option("--with", "allies", metavar="NAME=N", multiple=True, help="What another on the side puts in.")
@click.option("--says", metavar="TEXT", default="", help="The panel's line of narration.")
@timeline_option
def panel(name: str, points: int, allies: tuple[str, ...], says: str, timeline: str | None) -> None:
    """Make a side's blind bid. The second bid reveals both.

    \b
    Example:
      campaign story-points panel Forklift 2 --says "Up you go!"
    """
    say_move(campaign().story_points.panel(shares([f"{name}={points}", *allies]), says=says, timeline=timeline))


@click.command()
@click.argument("name")
@click.option("--specialty", type=_MODIFIER, default=0, metavar="N", help="Add to the side's Specialty.")
@click.option("--halve", is_flag=True, help="Halve the side's Specialty, rounding down.")
@click.option("--bonus", type=_MODIFIER, default=0, metavar="N", help="Add to each of its bids from now on.")
@click.option("--this-panel", type=_MODIFIER, default=0, metavar="N", help="Add to its bid in this panel alone.")
@reason_option
@timeline_option
def modify(name: str, **options: Any) -> None:
    """The Narrator's modifier to a side: a taunt, teamwork, a vulnerability.

    \b
    Example:
      campaign story-points modify Forklift --this-panel 1 --reason "A good taunt"
    """
    say_move(campaign().story_points.modify(name, **options))


@click.command()
@reason_option
@timeline_option
def end(reason: str, timeline: str | None) -> None:
    """End the conflict early, and settle it as it stands.

    \b
    Example:
      campaign story-points end --reason "The villain flees"
    """
    say_move(campaign().story_points.end(reason=reason, timeline=timeline))


COMMANDS = [conflict, panel, modify, end]
