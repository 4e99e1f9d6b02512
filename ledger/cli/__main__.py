"""Where the process starts. It loads nothing until it has noted the time, and can answer Ctrl-C."""

import sys
import time


def start() -> None:
    started = time.monotonic()
    try:
        from ledger.cli.main import main

        main(started)
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps a Ctrl-C that lands while a class is being made.
        if not isinstance(error.__cause__ or error, KeyboardInterrupt):
            raise
        sys.stderr.write("Error: interrupted\nHint: campaign log shows what is recorded\n")
        sys.exit(1)


if __name__ == "__main__":
    start()
