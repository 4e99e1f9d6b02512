"""`bulletin`"""

import click

from ledger.cli.options import campaign, format_option, timeline_option
from ledger.cli.output import say


@click.command()
@click.argument("issue", type=int, required=False)
@format_option("text", "markdown", "html", "eml")
@click.option("--team", metavar="NAME", help="Add that team's own sheet, and address an eml to it.")
@timeline_option
def bulletin(issue: int | None, format: str, team: str | None, timeline: str | None) -> None:
    """The report to send to the players.

    It tells the last resolved issue, or ISSUE, and then what is announced for the next. Before any issue is
    resolved it is the opening notice.

    \b
    Example:
      campaign bulletin --format markdown > bulletin.md
      campaign bulletin --format eml --team "Night Shift" > bulletin.eml
    """
    say(campaign().bulletin(issue, format=format, team=team, timeline=timeline))
