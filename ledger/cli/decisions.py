"""`decisions`"""

import click

from ledger.campaign.decisions import NamedDecision
from ledger.cli.options import campaign, view
from ledger.cli.output import as_table, show


@click.command()
@click.argument("words", nargs=-1)
@click.option("--issue", type=int, metavar="N", help="Only this issue's.")
@view
def decisions(words: tuple[str, ...], issue: int | None, at: str | None, timeline: str | None, format: str) -> None:
    """What people decided, with the name of each decision.

    what-if, audit and dispute take a name, or any WORDS that fit only one decision.

    \b
    Example:
      campaign decisions --issue 1
      campaign decisions Night Shift orders
    """
    rows = campaign().decisions(" ".join(words), issue=issue, at=at, timeline=timeline)
    show(format, rows, as_table(rows, NamedDecision), empty="There is no such decision.")
