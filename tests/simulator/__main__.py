"""python -m tests.simulator SEED, or FIRST-LAST. One seed that fails also prints every step, and the traceback."""

import argparse
import sys
import traceback
from collections import Counter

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
    chosen, failed, tally = parser.parse_args(arguments).seeds, [], Counter()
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
            say(f"seed {seed}: {run.tally['events']:,} events, ending on {run.head}")
    say(", ".join(f"{name} {count:,}" for name, count in sorted(tally.items())))
    say(f"{len(chosen) - len(failed)} of {len(chosen)} passed" + (f"; failed: {failed}" if failed else ""))
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
