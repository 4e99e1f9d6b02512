"""`issue resolve`"""

import click

from ledger.cli.options import asked, campaign, timeline_option
from ledger.cli.output import note, say, warn
from ledger.games.mystery_men.cli.standings import say_standings
from projections.words import counted


@click.command()
@click.option("--force", is_flag=True, help="Even with problems open, or orders missing before the deadline.")
@timeline_option
def resolve(force: bool, timeline: str | None) -> None:
    """Play the turn, reveal its dice seed, and open the next issue.

    \b
    Example:
      campaign issue resolve
    """
    resolved = campaign().issue.resolve(force=force, timeline=timeline, asked=asked())
    warn(f"forced, although {obstacle}" for obstacle in resolved.overridden)
    rolls = f", with {counted(resolved.rolls, 'roll')}" if resolved.rolls else ""
    say(f"Issue {resolved.issue} is resolved{rolls}. Issue {resolved.issue + 1} is open.")
    if resolved.standings:
        say()
        say_standings(resolved.standings)
    note(f"\nNext: {'campaign issue announce FILE, then ' if resolved.standings else ''}campaign bulletin")
