"""The `campaign` command."""

import io
import os
import sys
from collections.abc import Sequence

import click

from events.errors import LedgerError
from ledger.cli.commands import Commands
from ledger.cli.options import DEFAULT_LEDGER, Files
from ledger.cli.output import complain


@click.group("campaign", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--ledger",
    metavar="PATH",
    envvar="CAMPAIGN_LEDGER",
    default=DEFAULT_LEDGER,
    help="The ledger, or an export. Default: $CAMPAIGN_LEDGER or campaign.db.",
)
@click.option(
    "--key",
    metavar="PATH",
    envvar="CAMPAIGN_KEY",
    help="The referee's key. Default: $CAMPAIGN_KEY, or the ledger's path ending in .key.",
)
@click.pass_context
def cli(context: click.Context, ledger: str, key: str | None) -> None:
    """Referee a superhero campaign, on a ledger that the players can check.

    \b
    Example:
      campaign demo demo
      campaign --ledger demo/campaign.db standings --at issue:3
    """
    context.obj = Files(ledger, key)


def run(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 done, 1 refused or failed, 2 wrong usage."""
    try:
        return int(cli.main(arguments, "campaign", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.UsageError as error:
        complain(error.format_message(), f"see {error.ctx.command_path if error.ctx else 'campaign'} --help")
        return 2
    except LedgerError as error:
        complain(error.message, error.hint)
    except click.Abort:
        complain("interrupted", "a command records all of its work or none; campaign log shows which")
    except OSError as error:
        complain(f"{error.filename or 'a file'}: {error.strerror}", "check the path, and that the disk has room")
    except Exception as error:
        if os.environ.get("CAMPAIGN_DEBUG"):
            raise
        complain(
            f"something went wrong inside Campaign Ledger: {error!r:.300}",
            "check the ledger with campaign verify; if it passes this is a bug, which CAMPAIGN_DEBUG=1 will trace",
        )
    return 1


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run())
