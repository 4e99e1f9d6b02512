"""`story-points`: panel conflicts."""

from typing import Any

import click

from ledger.cli.options import campaign, reason_option, timeline_option
from ledger.games.story_points.cli.options import COLOR, POINTS, open_shares, say_move, shares

_MODIFIER = click.IntRange(-100, 100)


@click.command()
@click.argument("title")
@click.option("--side", metavar="NAME[=N]", multiple=True, required=True, help="What each commits, the leader first.")
@click.option("--against", metavar="NAME[=N]", multiple=True, required=True, help="The same, for the other side.")
@click.option("--specialty", type=click.Choice(["gestalt", "theme"], case_sensitive=False), default="gestalt")
@click.option("--opposed", is_flag=True, help="The two leaders' Specialties are opposites, and cancel.")
@COLOR
@timeline_option
def conflict(title: str, side: tuple[str, ...], against: tuple[str, ...], **options: Any) -> None:
    """Start a panel conflict. Each commits up to a quarter of their points.

    Anyone who is named without a number gives it with commit.

    \b
    Example:
      campaign story-points conflict "The roof" --side Forklift=5 --against Narrator=4
    """
    say_move(campaign().story_points.conflict(title, open_shares(side), open_shares(against), **options))


@click.command()
@click.argument("name")
@click.argument("points", type=POINTS)
@timeline_option
def commit(name: str, points: int, timeline: str | None) -> None:
    """Commit the points of someone whom the conflict named without a number.

    \b
    Example:
      campaign story-points commit Forklift 4
    """
    say_move(campaign().story_points.commit(name, points, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("points", type=POINTS)
@click.option("--says", metavar="TEXT", default="", help="A line of narration.")
@timeline_option
def share(name: str, points: int, says: str, timeline: str | None) -> None:
    """Put in one member's own share of a blind bid. The last share reveals them all.

    What is typed here stays on the screen. The play command hides it.

    \b
    Example:
      campaign story-points share Forklift 2
    """
    say_move(campaign().story_points.share(name, points, says=says, timeline=timeline))


@click.command()
@timeline_option
def reveal(timeline: str | None) -> None:
    """Reveal a panel whose bids are all in. Only a change of history leaves one so.

    \b
    Example:
      campaign story-points reveal
    """
    say_move(campaign().story_points.reveal(timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("member")
@timeline_option
def gimmick(name: str, member: str, timeline: str | None) -> None:
    """The conflict involves one of a hero's Supporting Cast, which adds to each bid.

    \b
    Example:
      campaign story-points gimmick Forklift "Aunt Pallet"
    """
    say_move(campaign().story_points.gimmick(name, member, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("points", type=POINTS)
@click.option("--with", "allies", metavar="NAME=N", multiple=True, help="What another on the side puts in.")
@click.option("--says", metavar="TEXT", default="", help="The panel's line of narration.")
@timeline_option
def panel(name: str, points: int, allies: tuple[str, ...], says: str, timeline: str | None) -> None:
    """Make a whole side's blind bid. The second bid reveals both.

    \b
    Example:
      campaign story-points panel Forklift 2 --says "Up you go!"
    """
    say_move(campaign().story_points.panel(shares([f"{name}={points}", *allies]), says=says, timeline=timeline))


@click.command()
@click.argument("name")
@click.option("--specialty", type=_MODIFIER, default=0, metavar="N", help="Add to the holder's Specialty.")
@click.option("--halve", is_flag=True, help="Halve the holder's Specialty, rounding down.")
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


COMMANDS = [conflict, commit, share, panel, reveal, modify, gimmick, end]
