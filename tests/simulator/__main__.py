"""python -m tests.simulator SEED, or FIRST-LAST. One seed that fails also prints every step, and the traceback.

A run of 200 seeds or more also fails if there is a kind of event that none of them made.
"""

import argparse
import sys
import traceback
from collections import Counter

from tests.simulator.kinds import LONG_RUN, unmade
from tests.simulator.run import Failure, simulate


def seeds(written):
    first, _, last = written.partition("-")
    if not (chosen := range(int(first), int(last or first) + 1)):
        raise ValueError(written)
    return chosen


def say(*lines):
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def main(arguments=None):
    parser = argparse.ArgumentParser("python -m tests.simulator", description=__doc__)
    parser.add_argument("seeds", type=seeds, help="such as 7, or 1-300")
    chosen, failed, tally, made = parser.parse_args(arguments).seeds, [], Counter(), set()
    for seed in chosen:
        try:
            run = simulate(seed)
        except Failure as failure:
            failed.append(seed)
            say(
                *([*failure.trail, "".join(traceback.format_exception(failure.__cause__))] if len(chosen) == 1 else []),
                failure,
            )
        else:
            tally += run.tally
            made |= run.kinds
            say(f"seed {seed}: {run.tally['events']:,} events, ending on {run.head}")
    say(", ".join(f"{name} {count:,}" for name, count in sorted(tally.items())))
    say(f"{len(chosen) - len(failed)} of {len(chosen)} passed" + (f"; failed: {failed}" if failed else ""))
    if missing := unmade(made):
        say(f"No seed made: {', '.join(missing)}")
    return int(bool(failed or (missing and len(chosen) >= LONG_RUN)))


if __name__ == "__main__":
    sys.exit(main())
