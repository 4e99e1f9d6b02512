import os
import platform
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tabulate import tabulate

from ledger import Campaign
from ledger.demo.season import play_demo
from tests.benchmarks.measuring import as_calls, as_process
from tests.campaigns import Clock, sql
from tests.random_play import RandomSeason

SIZES = (10_000, 100_000)


def grow(folder):
    """One nine-team campaign, copied at each size with the next issue's orders in. Yields (path, events)."""
    with RandomSeason(folder / "growing.db", 1, Clock(), teams=9, incidents=False) as season:
        for size in SIZES:
            print(f"Playing to {size:,} events...", file=sys.stderr)
            while season.campaign.log(limit=1)[0].position < size:
                season.play(1)
            season.announce()
            for team in season.teams:
                season.send_orders(team)
            yield season.campaign.backup(folder / str(size)).ledger, season.campaign.log(limit=1)[0].position


def rows(folder):
    ledgers = list(grow(folder))
    for command, runs in (("issue resolve --force", 7), ("standings", 7), ("verify", 3), ("export players", 3)):
        for path, events in ledgers:
            yield f"`{command}`, as a process", events, as_process(path, command, runs)
    with ExitStack() as stack:
        campaigns = [stack.enter_context(Campaign.open(path)) for path, _ in ledgers]
        bare = [shutil.copy(path, path.with_name("bare.db")) for path, _ in ledgers]
        for path in bare:
            sql(path, "DELETE FROM stored_snapshots")
        unsnapped = [stack.enter_context(Campaign.open(path)) for path in bare]
        last = {campaign: f"issue:{campaign.issue.show().issue - 1}" for campaign in campaigns}
        for label, subjects, call in (
            ("`standings()`", campaigns, lambda each, run: each.standings()),
            ("`standings()` with no snapshots", unsnapped, lambda each, run: each.standings()),
            ("A fork at issue 1", campaigns, lambda each, run: each.what_if(f"a{run}", from_="issue:1", stop=True)),
            (
                "A fork at the last issue",
                campaigns,
                lambda each, run: each.what_if(f"b{run}", from_=last[each], stop=True),
            ),
        ):
            figures = as_calls([lambda run, each=each, call=call: call(each, run) for each in subjects], 9)
            yield from ((label, events, figure) for (_, events), figure in zip(ledgers, figures, strict=True))
    demo = play_demo(folder / "demo", lambda line: None)
    with Campaign.open(demo) as campaign:
        events = campaign.log(limit=1)[0].position
    command = "what-if other --rule foes_save=false"
    yield f"`{command}` on the demo, as a process", events, as_process(demo, command, 7)


with TemporaryDirectory() as temporary:
    table = [[label, f"{events:,}", *figure.cells()] for label, events, figure in rows(Path(temporary))]
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
print(tabulate(table, ["Measure", "Events", "Median ms", "Range", "Peak MB"], "github", disable_numparse=True))
