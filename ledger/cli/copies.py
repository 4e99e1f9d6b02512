"""`export`, `backup`, `restore` and `rekey`"""

import click

from ledger.cli.options import campaign, files
from ledger.cli.output import progress_bar, say, warn
from projections.words import counted


@click.command()
@click.argument("file")
def export(file: str) -> None:
    """Write the players' copy, which serves as a read-only --ledger.

    It holds no pending order, hidden foe, unrevealed seed, mail address or secret identity.

    \b
    Example:
      campaign export season.export
    """
    with progress_bar("Exporting") as progress:
        made = campaign().export(file, progress=progress)
    say(f"Wrote {made.path}: {counted(made.events, 'event')}, with {counted(made.withheld, 'secret')} withheld.")


@click.command()
@click.argument("folder", metavar="DIR|URL")
def backup(folder: str) -> None:
    """Copy the ledger and its key into DIR. It is not for players.

    The copy is consistent even while another program writes, which a plain copy of the file is not.

    From PostgreSQL it gives an ordinary campaign.db. To a PostgreSQL URL it makes a new campaign on that server.

    \b
    Example:
      campaign backup backups/issue-3
    """
    made = campaign().backup(folder)
    say(f"Wrote {made.ledger}" + (f" and {made.key}." if made.key else "."))
    if not made.key:
        warn(["there was no key file to copy"])


@click.command()
@click.argument("folder", metavar="DIR|URL")
def restore(folder: str) -> None:
    """Put a backup back, and keep what it replaces.

    It checks the backup first, and works even if the ledger is damaged or gone. The files that it replaces go into a
    new folder beside the ledger, which can be restored in its turn.

    On PostgreSQL it replaces nothing: give --ledger a URL with a new campaign name.

    \b
    Example:
      campaign backup backups/issue-3
      campaign restore backups/issue-3
    """
    from ledger import Campaign

    with progress_bar("Checking the backup") as progress:
        done = Campaign.restore(folder, files().ledger, key=files().key, progress=progress)
    say(
        f'Restored "{done.title}" to {done.ledger}, checked up to position {done.position}. Issue {done.issue} is open.'
    )
    if done.key:
        say(f"Its key is in {done.key}.")
    if done.kept:
        say(f"What it replaced is kept in {done.kept}. To go back, restore that folder.")
    warn(done.warnings)


@click.command()
@click.option("--reason", metavar="TEXT", default="", help="Why. The players will see it.")
def rekey(reason: str) -> None:
    """Change the key, in public. It works if the old one is lost.

    \b
    Example:
      campaign rekey --reason "The laptop was stolen"
    """
    change = campaign().rekey(reason=reason)
    how = "The old key signed the change." if change.endorsed else "The old key is lost, and the change says so."
    say(f"The new key is in {change.key}. {how}")
    say(
        f"The open issue has a new dice commitment; send it to the players with campaign bulletin:\n{change.commitment}"
    )
    if change.unprovable:
        say("These rolls can no longer be proved:\n" + "\n".join(f"  {each}" for each in change.unprovable))
    else:
        say("Every roll made so far can be proved as before.")
    if change.needs_an_order:
        say("The open issue's turn can be proved only if at least one set of orders arrives from now on.")
