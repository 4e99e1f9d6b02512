"""`story` and `roll`"""

import click

from ledger.cli.options import campaign, dice_options, format_option, timeline_option
from ledger.cli.output import say, say_events, say_json
from ledger.cli.views import dice_cell


@click.command()
@click.argument("text")
@click.option("--issue", type=int, metavar="N", help="The issue that it belongs to. Default: the open one.")
@click.option("--by", metavar="TEAM", help="The team whose boast it is. Default: the referee.")
@timeline_option
def story(text: str, issue: int | None, by: str | None, timeline: str | None) -> None:
    """Add prose to the bulletin.

    \b
    Example:
      campaign story "We never sleep." --by "Night Shift"
    """
    say_events(campaign().story(text, issue=issue, by=by, timeline=timeline))


@click.command()
@click.argument("expression", metavar="EXPR")
@click.option("--by", metavar="NAME", required=True, help="A hero, a team, or referee.")
@click.option("--for", "purpose", metavar="TEXT", default="", help="What the roll is for.")
@dice_options
@format_option("text", "json")
def roll(
    expression: str, by: str, purpose: str, stir: str, faces: tuple[int, ...], timeline: str | None, format: str
) -> None:
    """Roll dice at the table.

    EXPR is such as 3d6+2, d20, d%, 4d6kh3 (keep the highest 3), 2d20kl1, 3d6! (a top face adds a die) or
    5d6>=4 (count the dice that show 4 or more). 5d6>4 counts those that show 5 or more.

    \b
    Example:
      campaign roll 3d6+2 --by Forklift --for "lifting the bus" --stir "up and away"
    """
    rolled = campaign().roll(expression, by=by, purpose=purpose, stir=stir, faces=faces, timeline=timeline)
    if format == "json":
        say_json(rolled)
        return
    say(f"{rolled.by} rolls {expression}{f' for {purpose}' if purpose else ''}: {rolled.total}")
    say(f"  {dice_cell(rolled.dice)} ({rolled.source}), at {rolled.address}")
    if rolled.meaning:
        say(f"  {rolled.meaning}")
