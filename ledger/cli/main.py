"""The `campaign` command."""

import io
import os
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import click

from events.errors import LedgerError
from ledger.cli.file_names import CommandsWithFiles
from ledger.cli.options import DEFAULT_LEDGER, Files
from ledger.cli.output import complain
from ledger.store.locations import is_url

_ALL_OR_NONE = "a command records all of its work or none; campaign log shows which"


@click.group("campaign", cls=CommandsWithFiles, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--ledger",
    metavar="PATH|URL",
    envvar="CAMPAIGN_LEDGER",
    default=DEFAULT_LEDGER,
    help="The ledger, an export, or postgresql://USER@HOST/DATABASE?campaign=NAME."
    " Default: $CAMPAIGN_LEDGER or campaign.db.",
)
@click.option(
    "--key",
    metavar="PATH",
    envvar="CAMPAIGN_KEY",
    help="The referee's key. Default: $CAMPAIGN_KEY, or the ledger's path ending in .key;"
    " for a URL, a file in ~/.campaign-ledger.",
)
@click.version_option(package_name="campaign-ledger", message="Campaign Ledger %(version)s")
@click.pass_context
def cli(context: click.Context, ledger: str, key: str | None) -> None:
    """Referee a superhero campaign, on a ledger that the players can check.

    \b
    Example:
      campaign demo demo
      campaign --ledger demo/campaign.db standings --at issue:3
    """
    context.obj = Files(ledger, key, started=context.obj)


def run(arguments: Sequence[str] | None = None, started: float | None = None) -> int:
    """Runs one command line, and returns the exit status: 0 done, 1 refused or failed, 2 wrong usage.

    `started` is a reading of `time.monotonic`.
    """
    status = 1
    try:
        started = started or time.monotonic()
        # Click would expand every argument on Windows, and so change a story. `file_names` expands only files.
        return int(cli.main(arguments, "campaign", standalone_mode=False, windows_expand_args=False, obj=started) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.UsageError as error:
        status = 2
        failure = error.format_message(), f"see {error.ctx.command_path if error.ctx else 'campaign'} --help"
    except LedgerError as error:
        failure = error.message, error.hint
    except OSError as error:
        failure = _explain_os_error(error)
    except Exception as error:
        failure = _explain_unexpected(error)
    complain(*(_without_urls(text, sys.argv[1:] if arguments is None else arguments) for text in failure))
    return status


def _explain_os_error(error: OSError) -> tuple[str, str]:
    if error.filename:
        return f"{error.filename}: {error.strerror}", "check the path, and that the disk has room"
    # It may be only the output that failed, after the work was done.
    return f"cannot write: {error.strerror}", f"check that the disk has room; {_ALL_OR_NONE}"


def _explain_unexpected(error: Exception) -> tuple[str, str]:
    cause: BaseException | None = error
    # Ctrl-C can break a library's tidying up, and so arrive as some other error.
    while cause:
        if isinstance(cause, click.Abort | KeyboardInterrupt):
            return "interrupted", _ALL_OR_NONE
        cause = cause.__context__
    if os.environ.get("CAMPAIGN_DEBUG"):
        raise error
    return (
        f"something went wrong inside Campaign Ledger: {error!r:.300}",
        "check the ledger with campaign verify; if it passes this is a bug, which CAMPAIGN_DEBUG=1 will trace",
    )


def _without_urls(text: str, arguments: Sequence[str]) -> str:
    """Hides any URL that may hold a password. One typed in the wrong place would otherwise be quoted in the error."""
    for argument in arguments:
        url = argument.partition("=")[2] if argument.startswith("--") else argument
        if is_url(url) and ("@" in url or "password" in url.lower()):
            for spelling in (url, repr(url)[1:-1], str(Path(url))):
                text = text.replace(spelling, "<a URL>")
    return text


def main(started: float | None = None) -> None:
    streams = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]
    for stream in streams:
        # Windows would write a pipe or a file in the local code page, which nothing here reads back.
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.unraisablehook = _only_when_debugging
    try:
        status = run(started=started)
    except OSError:
        status = 1  # There is nowhere to say why.
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for stream in streams:
            _flush(stream)
    sys.exit(status)


def _only_when_debugging(lost: "sys.UnraisableHookArgs") -> None:
    """Reports an error in a finaliser only under CAMPAIGN_DEBUG.

    Ctrl-C can land in a finaliser, or make a library's fail, and Python would print a traceback.
    """
    if os.environ.get("CAMPAIGN_DEBUG"):
        sys.__unraisablehook__(lost)


def _flush(stream: io.TextIOWrapper) -> None:
    """Flushes a stream, and drops what cannot be written.

    Otherwise Python would try again as it exits, and complain.
    """
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
