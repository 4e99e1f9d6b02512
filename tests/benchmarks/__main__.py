"""`make bench`, or `python -m tests.benchmarks [PART...] [EVENTS]`. docs/maintainers/benchmarks.md has the method.

A number replaces the million events of the longest ledger.
"""

import os
import platform
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import commands, desk, drafts, limits, lookups, mail, release, site, storage, table, turns
from tests.benchmarks.ledgers import grow
from tests.benchmarks.tables import faster, say, say_figures, within

_SIDE_BY_SIDE = ("Measure", "Ours, ms", "Other, ms", "Ratio", "Target", "")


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
    whole, rules, dice, plain_dice = turns.measure(short)
    yield within("Replaying every turn of the short campaign, against its dice", whole, dice, 4)
    yield within("The same, without encoding and chaining the outcomes", rules, dice)
    yield within("The whole replay, against one `hmac.digest` for each face", whole, plain_dice)


def main(folder, names, most=1_000_000):
    parts = {
        "release": lambda: release.report(typical.result()),
        "desk": lambda: say(desk.rows(folder, release.present(typical.result())), "At the desk", "ms", "Target", ""),
        "ratios": lambda: say(ratios(folder, short, middling, long), *_SIDE_BY_SIDE),
        "commands": lambda: say_figures(commands.rows(folder, short, long)),
        "mail": lambda: say_figures(mail.rows(folder)),
        "site": lambda: say_figures(site.rows(folder)),
        "table": lambda: say(table.rows(folder), "At the table", "ms", "Target", ""),
        "drafts": lambda: drafts.main(folder, drafts=2, seasons=0),
        "limits": lambda: say(limits.rows(folder), "Limit", "At it", "Just past it", "Far past it"),
    }
    if unknown := set(names) - parts.keys():
        sys.exit(f"There is no part called {min(unknown)}. The parts are {', '.join(parts)}.")
    names = names or list(parts)
    print("Playing the campaigns...", file=sys.stderr)
    # The release plays in a process of its own. Nothing is measured until both have finished.
    with ThreadPoolExecutor() as pool:
        typical = pool.submit(release.prepare, folder) if {"release", "desk"} & set(names) else None
        if {"ratios", "commands"} & set(names):
            short, middling, long = grow(folder, (10_000, most // 10, most))
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    for name in names:
        started = time.monotonic()
        parts[name]()
        print(f"({name} took {time.monotonic() - started:.0f} s)\n", file=sys.stderr)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        os.environ["XDG_CACHE_HOME"] = str(Path(temporary, "cache"))
        numbers = [int(each) for each in sys.argv[1:] if each.isdigit()]
        main(Path(temporary), [each for each in sys.argv[1:] if not each.isdigit()], *numbers)
