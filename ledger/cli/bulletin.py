"""`bulletin`"""

import click

from ledger.cli.options import campaign, format_option, timeline_option
from ledger.cli.output import say


@click.command()
@click.argument("issue", type=int, required=False)
@format_option("text", "markdown")
@timeline_option
def bulletin(issue: int | None, format: str, timeline: str | None) -> None:
    """The report to send to the players.

    It tells the last resolved issue, or ISSUE, and then what is announced for the next. Before any issue is
    resolved it is the opening notice.

    \b
    Example:
      campaign bulletin --format markdown > bulletin.md
    """
    say(campaign().bulletin(issue, format=format, timeline=timeline))
