"""The standings at random points of a long campaign and a short one, and as a process."""

import os
import random
from datetime import timedelta

from events.records import from_ticks
from ledger import Campaign
from tests.benchmarks.measuring import CAMPAIGN, interleaved, python
from tests.internals import timeline_of

RUNS = 400
STARTS = 31
LIBRARIES = "import eventsourcing.sqlite, click, msgpack, tabulate"


def points(campaign, kind):
    chance, line = random.Random(kind), timeline_of(campaign)
    first, last = (from_ticks(line.record(at).header().happened).date() for at in (1, line.end))
    issues = line.state().issue - 1
    choose = {
        "position": lambda: chance.randint(1, line.end),
        "issue": lambda: f"issue:{chance.randint(1, issues)}",
        "date": lambda: first + timedelta(chance.randint(0, (last - first).days)),
    }
    return [choose[kind]() for _ in range(RUNS)]


def set_cache(path, cached):
    """Otherwise the figures depend on how much of the file the kernel happens to have kept."""
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        while cached and file.read(1 << 20):
            pass


def at_random(kind, cached, *ledgers):
    for ledger in ledgers:
        set_cache(ledger.path, cached)
    campaigns = [Campaign.open(ledger.path) for ledger in ledgers]
    asked = [(campaign, points(campaign, kind)) for campaign in campaigns]
    figures = interleaved(RUNS, *(lambda run, each=each, at=at: each.standings(at=at[run]) for each, at in asked))
    for campaign in campaigns:
        campaign.close()
    return figures


def start_up(ledger):
    """The figures of (`campaign standings`, importing the libraries alone)."""
    folder = ledger.path.parent
    calls = (
        lambda _: python(CAMPAIGN, folder, "--ledger", ledger.path, "standings"),
        lambda _: python(LIBRARIES, folder),
    )
    interleaved(1, *calls)
    return interleaved(STARTS, *calls)
