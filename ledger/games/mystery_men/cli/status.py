"""`campaign status`"""

import click

from ledger.cli.options import campaign, format_option
from ledger.cli.output import as_table, show
from ledger.games.mystery_men.commands.status import Step
from ledger.publish.document import Bullets, section


@click.command()
@format_option()
def status(format: str) -> None:
    """Where the open issue stands, and what to do next.

    It goes by what is recorded, and does not look in your mailbox.

    \b
    Example:
      campaign status
    """
    steps = campaign().status()
    waiting = (block for step in steps if not step.done for block in (step.words, Bullets([step.command])))
    done = Bullets([step.words for step in steps if step.done])
    show(format, steps, as_table(steps, Step), [*section("Done", [done]), *section("To do", waiting)])
