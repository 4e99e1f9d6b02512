"""`make bench`. docs/benchmarks.md has the method. A number on the command line replaces the million."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tabulate import tabulate

from tests.benchmarks import commands, limits, lookups, mail, site, storage, turns
from tests.benchmarks.ledgers import grow


def faster(label, ours, other, target=None):
    ratio = other.median / ours.median
    return [label, ours, other, f"{ratio:.2f}× as fast", *verdict(target and f"{target}×", ratio >= (target or 0))]


def within(label, ours, other, target=None):
    ratio = ours.median / other.median
    return [label, ours, other, f"{ratio:.2f}× the time", *verdict(target and f"{target}×", ratio <= (target or 0))]


def verdict(target, met):
    return [target, "met" if met else "missed"] if target else ["", ""]


def ratios(folder, short, middling, long):
    appending, rebuilding = storage.measure(folder, middling)
    for label, (ours, textbook, floor), target in (("Rebuild", rebuilding, 7), ("Append", appending, 2)):
        yield faster(f"{label} {middling.events:,} events, against textbook", ours, textbook, target)
        yield within("The same, against the floor", ours, floor)
    for kind in ("position", "issue", "date"):
        label = f"Standings at a random {kind}: {long.events:,} events against {short.events:,}"
        yield within(label, *lookups.at_random(kind, True, long, short), 1.5)
        yield within("The same, starting with neither file cached", *lookups.at_random(kind, False, long, short), 1.5)
    yield within("`campaign standings`, against importing the libraries", *lookups.start_up(short), 1.5)
    whole, rules, dice = turns.measure(short)
    yield within("Replaying every turn of the short campaign, against its dice", whole, dice, 4)
    yield within("The same, without encoding and chaining the outcomes", rules, dice)


def say(rows, *headings):
    print(
        tabulate([[str(cell) for cell in row] for row in rows], headings, "github", disable_numparse=True), end="\n\n"
    )


def say_figures(rows):
    cells = ([label, f"{count:,}", *figure.cells()] for label, count, figure in rows)
    say(cells, "As a process", "Events", "Median ms", "Range", "Peak MB")


def main(folder, most=1_000_000):
    short, middling, long = grow(folder, (10_000, most // 10, most))
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    say(ratios(folder, short, middling, long), "Measure", "Ours, ms", "Other, ms", "Ratio", "Target", "")
    say_figures([*commands.rows(folder, short, long), *mail.rows(folder), *site.rows(folder)])
    say(limits.rows(folder), "Limit", "At it", "Just past it", "Far past it")


with TemporaryDirectory() as temporary:
    main(Path(temporary), *map(int, sys.argv[1:]))
