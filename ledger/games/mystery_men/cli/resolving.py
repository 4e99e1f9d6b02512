"""`issue resolve`"""

import click

from ledger import Campaign
from ledger.cli.options import asked, campaign, timeline_option
from ledger.cli.output import note, say, warn
from ledger.games.mystery_men.cli.review import at_a_terminal, walk
from ledger.games.mystery_men.cli.review_edit import ask_key
from ledger.games.mystery_men.cli.standings import say_standings
from projections.words import counted


@click.command()
@click.option("--force", is_flag=True, help="Even with problems open, or orders missing before the deadline.")
@timeline_option
def resolve(force: bool, timeline: str | None) -> None:
    """Play the turn, reveal its dice seed, and open the next issue.

    At a terminal it first offers to go through whatever waits for review.

    \b
    Example:
      campaign issue resolve
    """
    opened = campaign()
    if at_a_terminal() and (waiting := opened.orders.review(timeline=timeline)):
        _offer_review(opened, len(waiting), timeline)
    resolved = opened.issue.resolve(force=force, timeline=timeline, asked=asked())
    warn(f"forced, although {obstacle}" for obstacle in resolved.overridden)
    warn(f"not reviewed: {each}" for each in resolved.unreviewed)
    rolls = f", with {counted(resolved.rolls, 'roll')}" if resolved.rolls else ""
    say(f"Issue {resolved.issue} is resolved{rolls}. Issue {resolved.issue + 1} is open.")
    if resolved.standings:
        say()
        say_standings(resolved.standings)
    note(f"\nNext: {'campaign issue announce FILE, then ' if resolved.standings else ''}campaign bulletin")


def _offer_review(opened: Campaign, waiting: int, timeline: str | None) -> None:
    """Whoever leaves the review early, or skips a message, is asked again before the dice are rolled."""
    while waiting:
        question = f"{counted(waiting, 'message')} {'waits' if waiting == 1 else 'wait'} for review. Look first?"
        key = ask_key({"y": "yes", "n": "no, resolve as things stand", "q": "quit"}, question)
        if key == "n":
            return
        if key == "q":
            say("Nothing is resolved.")
            click.get_current_context().exit(1)
        say()
        waiting = walk(opened, timeline)
