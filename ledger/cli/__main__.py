"""Where the process starts. It loads nothing until it has noted the time, and can answer Ctrl-C."""

import gc
import sys
import time


def start() -> None:
    started = time.monotonic()
    # Imports and replays make many objects and few cycles, so looking for cycles as often as usual wastes time.
    gc.set_threshold(20_000)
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
