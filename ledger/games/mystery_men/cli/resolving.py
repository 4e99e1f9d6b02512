"""`issue lock` and `issue resolve`"""

import click

from ledger import Campaign
from ledger.cli.asking import at_a_terminal
from ledger.cli.options import asked, campaign, format_option, source, timeline_option
from ledger.cli.output import note, say, say_json, warn
from ledger.games.mystery_men.cli.standings import say_standings
from projections.words import counted

_AFTER_A_TURN = "campaign issue draft > FILE, campaign issue announce FILE, then campaign mail send"

force_option = click.option(
    "--force", is_flag=True, help="Even with problems open, or orders missing before the deadline."
)


@click.command()
@click.option("--wait", type=int, default=15, metavar="MINUTES", help="Time for the notices to arrive. Default: 15.")
@force_option
@format_option("table", "json")
def lock(wait: int, force: bool, format: str) -> None:
    """Fix the turn now, and have a public beacon stir its dice later.

    Then not even the referee can foresee them. Until it is resolved, the issue takes only late orders, stories and
    disputes.

    \b
    Example:
      campaign issue lock --wait 30
    """
    opened = campaign()
    _review_first(opened, None)
    locked = opened.issue.lock(wait=wait, force=force)
    _warn_of(locked.overridden, locked.unreviewed)
    if format == "json":
        say_json(locked)
    else:
        say(f"Issue {locked.issue} is locked, for round {locked.round} of the beacon.")
    note(f"\nNext: campaign mail send, at once. Then campaign issue resolve, from {locked.at:%H:%M:%S %Z} on.")


@click.command()
@force_option
@click.option("--relay", metavar="URL", help="For a locked issue: where to get its round. Default: the public relays.")
@click.option("--beacon", metavar="FILE", help="Or that round as a relay gives it, for a computer that is offline.")
@timeline_option
def resolve(force: bool, relay: str | None, beacon: str | None, timeline: str | None) -> None:
    """Play the turn, reveal its dice seed, and open the next issue.

    At a terminal it first offers to go through whatever waits for review.

    \b
    Example:
      campaign issue resolve
    """
    opened = campaign()
    _review_first(opened, timeline)
    resolved = opened.issue.resolve(
        force=force, timeline=timeline, asked=asked(), relay=relay, beacon=source(beacon) if beacon else None
    )
    _warn_of(resolved.overridden, resolved.unreviewed)
    rolls = f", with {counted(resolved.rolls, 'roll')}" if resolved.rolls else ""
    say(f"Issue {resolved.issue} is resolved{rolls}. Issue {resolved.issue + 1} is open.")
    if resolved.standings:
        say()
        say_standings(resolved.standings)
    note(f"\nNext: {_AFTER_A_TURN if resolved.standings and not timeline else 'campaign bulletin'}")


def _warn_of(overridden: list[str], unreviewed: list[str]) -> None:
    warn(f"forced, although {obstacle}" for obstacle in overridden)
    warn(f"not reviewed: {each}" for each in unreviewed)


def _review_first(opened: Campaign, timeline: str | None) -> None:
    """Once an issue is locked, no review could change it."""
    if at_a_terminal("stdout") and (timeline or "wait" not in {step.code for step in opened.status()}):
        # The review brings in the orders reader, which a script would wait for to no purpose.
        from ledger.games.mystery_men.cli.review import offer_review

        offer_review(opened, timeline)
