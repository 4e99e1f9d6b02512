"""The desk's most used pages, as a campaign grows.

A figure is the server's CPU time for one request, from the door to the finished page.
"""

import time
from contextlib import ExitStack, closing
from datetime import timedelta

from ledger import Campaign
from tests.benchmarks.measuring import Figure
from tests.benchmarks.tables import verdict
from tests.benchmarks.typical import ISSUES
from tests.campaigns import Clock, text
from tests.web.client import Visitor

RUNS, MOST_MS, MOST_GROWTH = 25, 100, 1.5
# Each page's address, given an issue to slide to, and words that show it to be the right page.
PAGES = {
    "The home page": (lambda issue: "/", "3 messages wait for review"),
    "A review": (lambda issue: "/review", "3 messages to review"),
    "A step of the history slider": (lambda issue: f"/history/step?issue={issue}", "What came of it"),
}


def at_review(ledger, folder):
    """The desk on a copy of the ledger, with all the orders of a new issue in, and a third of them to review."""
    with Campaign.open(ledger) as source:
        clock = Clock(source.audit(source.about().position).decided_at + timedelta(days=1))
        copy = source.backup(folder).ledger
    with Campaign.open(copy, clock=clock) as campaign:
        campaign.issue.announce({"title": "Trouble"})
        for place, row in enumerate(campaign.standings()):
            district = "Downtown" if place % 3 else "Downtwon"
            campaign.orders.submit(text(f"Everyone patrols {district}."), team=row.team)
    return Visitor(copy, clock=clock)


def seconds_for(desk, path, words):
    started = time.process_time()
    answer = desk.client.get(path)
    seconds = time.process_time() - started
    assert words in answer.text, path
    return seconds


def rows(folder, ledgers):
    """A measure, its figure in ms, the target, and whether that is met. `ledgers` are by their number of issues."""
    with ExitStack() as stack:
        desks = {
            issues: stack.enter_context(closing(at_review(ledger, folder / f"desk-{issues}")))
            for issues, ledger in ledgers.items()
        }
        for name, (address, words) in PAGES.items():
            seconds = {issues: [] for issues in desks}
            # The first request compiles the templates, and is left out. Each step goes to an issue not seen before.
            for run in range(RUNS + 1):
                for issues, desk in desks.items():
                    seconds[issues].append(seconds_for(desk, address(1 + run * (issues - 1) // RUNS), words))
            usual, grown = (Figure(own[1:]) for own in seconds.values())
            ratio = grown.median / usual.median
            yield f"{name}, at {ISSUES} issues", usual, *verdict(f"{MOST_MS} ms", usual.median * 1000 < MOST_MS)
            label = f"At {10 * ISSUES} issues: {ratio:.2f}× the time"
            yield label, grown, *verdict(f"{MOST_GROWTH}×", ratio <= MOST_GROWTH)
