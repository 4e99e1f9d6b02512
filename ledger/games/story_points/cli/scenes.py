"""`story-points`: redoing a scene."""

from functools import partial

import click

from ledger.cli.asking import dry_run_option, yes_option
from ledger.cli.options import campaign, view
from ledger.cli.output import as_table, show
from ledger.games.story_points.cli.options import open_shares, say_or_ask
from ledger.games.story_points.commands.scenes import PricedScene


@click.command()
@click.argument("words", nargs=-1)
@view
def scenes(words: tuple[str, ...], at: str | None, timeline: str | None, format: str) -> None:
    """The changes and conflicts that are over, with the price of redoing each.

    \b
    Example:
      campaign story-points scenes
    """
    found = campaign().story_points.scenes(" ".join(words), at=at, timeline=timeline)
    show(format, found, as_table(found, PricedScene), empty="There is no such scene to redo.")


@click.command()
@click.argument("scene")
@click.option("--by", metavar="NAME[=N]", multiple=True, required=True, help="Who pays. Repeat it to share.")
@click.option("--propose", is_flag=True, help="Only put it to the table, for consent, auction or veto.")
@dry_run_option
@yes_option
def redo(scene: str, by: tuple[str, ...], propose: bool, dry_run: bool, yes: bool) -> None:
    """Pay for a scene never to have happened, so that it can be played again.

    SCENE is its number in the list of scenes, or some words of its title.

    \b
    Example:
      campaign story-points redo "whole bridge" --by Forklift
    """
    say_or_ask(partial(campaign().story_points.redo, scene, by=open_shares(by), propose=propose), dry_run, yes)


COMMANDS = [scenes, redo]
