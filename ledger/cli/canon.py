"""`retcon` and `undo`"""

import click

from ledger.audit.retcons import RetconReport
from ledger.cli.options import campaign, reason_option
from ledger.cli.output import note, say
from ledger.publish.document import Bullets, as_text


def say_retcon(report: RetconReport) -> None:
    say(
        as_text(
            [
                f"Canon is now {report.timeline}, with issue {report.issue} open.",
                Bullets([*report.changes, *report.effects]),
            ]
        )
    )
    note(f"\nThe old history stays readable as {report.replaces}. Tell the players with campaign bulletin.")


@click.command()
@click.argument("name")
@reason_option
def retcon(name: str, reason: str) -> None:
    """Make a What If? canon. Nothing is deleted.

    Whatever canon has recorded since the What If? was made is replayed onto it first.

    \b
    Example:
      campaign retcon lucky --reason "The referee misread an order"
    """
    say_retcon(campaign().retcon(name, reason=reason))


@click.command()
@click.option("--reason", metavar="TEXT", help="Why. The players will see it.")
def undo(reason: str | None) -> None:
    """Take back the last decision, as a retcon that all can see.

    Undoing a resolution reopens the issue with its orders, and with new dice. A retcon is no decision of the game,
    so undo passes over it; reverse one with another What If?.

    \b
    Example:
      campaign undo --reason "Wrong team"
    """
    say_retcon(campaign().undo() if reason is None else campaign().undo(reason=reason))
