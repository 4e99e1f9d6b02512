"""`site` and `publish`"""

import click

from ledger.cli.options import campaign
from ledger.cli.output import progress_bar, say, warn
from projections.words import counted, listed


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--publish", metavar="NAME", multiple=True, help="Also show this What If?, this once. Can be repeated.")
def site(folder: str, publish: tuple[str, ...]) -> None:
    """Write the players' web site into DIR.

    It is plain files, for any host or none, and shows no more than an export does. Its pages check the dice in the
    browser. DIR must be new, empty, or an earlier build of the site.

    \b
    Example:
      campaign site site
    """
    with progress_bar("Building") as progress:
        made = campaign().site(folder, publish=publish, progress=progress)
    removed = f", and removed {counted(made.removed, 'stale file')}" if made.removed else ""
    say(f"Wrote {counted(made.pages, 'page')}{' and the export' if made.export else ''}{removed}. Open {made.index}")
    warn(made.warnings)


@click.command()
@click.argument("name")
@click.option("--withdraw", is_flag=True, help="Leave it out again.")
def publish(name: str, withdraw: bool) -> None:
    """Show a What If? in every later build of the site.

    \b
    Example:
      campaign publish lucky
    """
    shown = campaign().publish(name, withdraw=withdraw)
    say(f"The next build of the site will show {listed(shown) or 'no What If?'}{'.' if shown else ''}")
