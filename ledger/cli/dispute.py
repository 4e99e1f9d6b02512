"""`dispute`"""

from shlex import quote

import click

from ledger.cli.asking import at_a_terminal, yes_option
from ledger.cli.canon import ask_about
from ledger.cli.options import campaign, reason_option, timeline_option, view
from ledger.cli.output import as_table, note, say, show
from projections.disputes import Dispute
from projections.words import sentence


def dispute_in_words(each: Dispute) -> str:
    by = f", by {each.by}" if each.by else ""
    remedy = f" The remedy is the retcon {each.retcon}." if each.retcon else ""
    ruling = "It is open." if each.ruling is None else f"It is {each.status}: {sentence(each.ruling)}{remedy}"
    over = f'"{each.about}"' if each.about else each.address
    return f"Dispute {each.number}{by}, over {over}: {sentence(each.claim)} {ruling}"


@click.group()
def dispute() -> None:
    """Record a challenge to any event, and its ruling.

    \b
    Example:
      campaign dispute list
    """


@dispute.command("open")
@click.argument("roll", metavar="EVENT")
@click.option("--reason", metavar="TEXT", required=True, help="The player's complaint.")
@click.option("--by", metavar="TEAM", help="Who complains.")
@timeline_option
def open_dispute(roll: str, reason: str, by: str | None, timeline: str | None) -> None:
    """Record a challenge to a roll or any other event.

    EVENT is a position, a roll's address or a decision's name.

    \b
    Example:
      campaign dispute open 1/focus/forklift --by "Night Shift" --reason "Not again"
    """
    opened = campaign().dispute.open(roll, reason=reason, by=by, timeline=timeline)
    say(dispute_in_words(opened))
    note(f"Next: campaign audit {quote(roll) if opened.about else opened.address}")


@dispute.command()
@click.argument("number", type=int)
@click.option("--upheld/--rejected", default=None, help="The ruling. One of them is required.")
@reason_option
@click.option("--retcon", metavar="NAME", help="The timeline that remedies it. A What If? becomes canon.")
@timeline_option
@yes_option
def settle(number: int, upheld: bool | None, reason: str, retcon: str | None, timeline: str | None, yes: bool) -> None:
    """Rule on a dispute.

    \b
    Example:
      campaign dispute settle 1 --rejected --reason "The roll is proved"
    """
    if upheld is None:
        raise click.UsageError("give --upheld or --rejected", click.get_current_context())
    opened = campaign()
    if upheld and retcon and at_a_terminal() and not yes and _is_a_what_if(retcon):
        ask_about(opened.retcon(retcon, reason=reason, dry_run=True))
    say(dispute_in_words(opened.dispute.settle(number, upheld=upheld, reason=reason, retcon=retcon, timeline=timeline)))


def _is_a_what_if(written: str) -> bool:
    name = campaign().about(timeline=written).timeline
    return any(each.name == name and each.status in ("what-if", "stopped") for each in campaign().timelines())


@dispute.command("list")
@view
def list_disputes(at: str | None, timeline: str | None, format: str) -> None:
    """Every dispute, with its ruling.

    \b
    Example:
      campaign dispute list --format json
    """
    rows = campaign().dispute.list(at=at, timeline=timeline)
    show(format, rows, as_table(rows, Dispute), empty="There are no disputes.")
