"""`retcon`, `undo`, `redo` and `correct-clock`"""

from collections.abc import Callable
from functools import partial

import click

from ledger.audit.retcons import RetconReport
from ledger.cli.asking import at_a_terminal, confirm, dry_run_option, yes_option
from ledger.cli.options import campaign, reason_option
from ledger.cli.output import note, say, warn
from ledger.publish.document import Bullets, as_text

optional_reason = click.option("--reason", metavar="TEXT", help="Why. The players will see it.")


def _page(report: RetconReport, opening: str) -> str:
    lines = [*report.changes, *report.results, *report.effects]
    return as_text([f"{opening} {report.timeline}, with issue {report.issue} open.", Bullets(lines)])


def say_preview(report: RetconReport, to: Callable[[str], None] = say) -> None:
    to(_page(report, "Nothing is recorded yet. Canon would be"))
    warn(report.warnings)


def ask_about(report: RetconReport) -> None:
    """The yes is to this report alone, so the command is refused if anything is recorded while it waits."""
    click.get_current_context().with_resource(campaign().as_of(campaign().about().point))
    say_preview(report, note)
    confirm("Go ahead?")


def say_retcon(report: RetconReport, way_back: str = "", is_previewed: bool = False) -> None:
    if is_previewed:
        say(f"Canon is now {report.timeline}, with issue {report.issue} open.")
    else:
        say(_page(report, "Canon is now"))
        warn(report.warnings)
    way_back = way_back or f"retcon {report.replaces} --reason TEXT"
    note(f"\nThe old history stays readable as {report.replaces}. To go back to it: campaign {way_back}")


def _change_canon(
    method: Callable[..., RetconReport], reason: str | None, dry_run: bool, yes: bool, way_back: str = ""
) -> None:
    change = method if reason is None else partial(method, reason=reason)
    if dry_run:
        say_preview(change(dry_run=True))
        return
    if is_asked := at_a_terminal() and not yes:
        ask_about(change(dry_run=True))
    say_retcon(change(), way_back, is_asked)


@click.command()
@click.argument("name")
@reason_option
@click.option(
    "--refund", is_flag=True, help="Give back the story points that were paid for the history that it leaves."
)
@dry_run_option
@yes_option
def retcon(name: str, reason: str, refund: bool, dry_run: bool, yes: bool) -> None:
    """Make a What If? or a former canon the canon. Nothing is deleted.

    Whatever canon has recorded since is carried over, where it still applies.

    \b
    Example:
      campaign retcon lucky --reason "The referee misread an order"
    """
    _change_canon(partial(campaign().retcon, name, refund=refund), reason, dry_run, yes)


@click.command()
@optional_reason
@click.option("--reported", is_flag=True, help="The players have seen it, so tell them in full.")
@dry_run_option
@yes_option
def undo(reason: str | None, reported: bool, dry_run: bool, yes: bool) -> None:
    """Take back the last decision, as a retcon that all can see.

    Undoing a resolution reopens the issue with its orders, and with new dice. Unless mail send has reported the
    decision, the next bulletin gives this only one line.

    \b
    Example:
      campaign undo --reason "Wrong team"
    """
    _change_canon(partial(campaign().undo, reported=reported), reason, dry_run, yes, "redo")


@click.command()
@optional_reason
@dry_run_option
@yes_option
def redo(reason: str | None, dry_run: bool, yes: bool) -> None:
    """Take back the last undo.

    A turn that is put back has its own dice again.

    \b
    Example:
      campaign redo
    """
    _change_canon(campaign().redo, reason, dry_run, yes)


@click.command("correct-clock")
@optional_reason
@dry_run_option
@yes_option
def correct_clock(reason: str | None, dry_run: bool, yes: bool) -> None:
    """Give true times to what a wrong clock dated in the future.

    No decision and no die changes. Set this computer's clock right first.

    \b
    Example:
      campaign correct-clock
    """
    _change_canon(campaign().correct_clock, reason, dry_run, yes)
