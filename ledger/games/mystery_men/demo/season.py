"""A season of Mystery Men, played from ordinary input files through the public library."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path

from ledger import Campaign
from ledger.demo.folder import SECRET, TITLE, prepare
from ledger.files.text import StrPath
from ledger.games.mystery_men.demo.incidents import AFTER_ORDERS, AFTER_RESOLUTION
from projections.words import listed

ISSUES = 8


class _Calendar:
    """The demo's clock.

    It steps through the last eight real deadlines, so that the issue left open can still take orders today.
    """

    def __init__(self) -> None:
        today = datetime.now(UTC)
        days = (today - timedelta(days=back) for back in count(1))
        deadlines = islice((day for day in days if day.day in (1, 15)), ISSUES + 1)
        self._days_after = [day + timedelta(days=1) for day in deadlines]
        self._days_after[0] = today
        self.now = self._days_after.pop()

    def __call__(self) -> datetime:
        return self.now

    def pass_the_deadline(self) -> None:
        self.now = self._days_after.pop()


def play_demo(folder: StrPath, tell: Callable[[str], None]) -> Path:
    """Plays the demo season in `folder`, and returns the ledger's path."""
    place, calendar = prepare(folder, "mystery_men"), _Calendar()
    with Campaign.new(TITLE, place / "campaign.db", secret=SECRET, clock=calendar) as campaign:
        filings = campaign.team.add(*sorted((place / "input" / "teams").iterdir()))
        tell(f"{TITLE}: {len(filings)} teams register.")
        _announce(campaign, place, 1)
        for issue in range(1, ISSUES + 1):
            _play_issue(campaign, place, issue, calendar, tell)
    return place / "campaign.db"


def _play_issue(campaign: Campaign, place: Path, issue: int, calendar: _Calendar, tell: Callable[[str], None]) -> None:
    title, inputs = campaign.issue.show().title, place / "input" / f"issue-{issue}"
    calendar.now += timedelta(days=5)
    campaign.orders.submit(inputs / "orders")
    asides = [incident(campaign, inputs) for incident in AFTER_ORDERS.get(issue, ())]
    calendar.pass_the_deadline()
    resolved = campaign.issue.resolve()
    leaders = listed(row.team for row in resolved.standings if row.rank == 1)
    tell(f"Issue {issue}, {title}: {resolved.rolls} rolls. In the lead: {leaders}.")
    asides += [incident(campaign, inputs) for incident in AFTER_RESOLUTION.get(issue, ())]
    for aside in asides:
        tell(f"  {aside}")
    _announce(campaign, place, issue + 1)


def _announce(campaign: Campaign, place: Path, issue: int) -> None:
    """Announces an issue, and writes out the bulletin that ends with the announcement."""
    campaign.issue.announce(place / "input" / f"issue-{issue}" / "announcement.toml")
    name = f"issue-{issue - 1}.txt" if issue > 1 else "opening.txt"
    (place / "bulletins" / name).write_text(campaign.bulletin() + "\n", encoding="utf-8")
