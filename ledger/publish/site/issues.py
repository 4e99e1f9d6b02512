"""Canon, one issue at a time."""

from collections import Counter
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from events.base import Event
from events.campaign import IssueResolved
from events.games import TABLE_GAMES
from events.kinds import game_of
from events.records import from_ticks, readable
from ledger.store.timeline import Timeline
from projections.clock import zone_of
from projections.games import is_news
from projections.glossary import Glossary
from projections.summaries import summary
from projections.words import sentence


class Issue:
    """One issue of canon.

    `before` is the state as its turn began, and `after` as it ended. In the open issue both are the present.
    """

    def __init__(self, canon: Timeline, number: int) -> None:
        start = canon.end_of_issue(number - 1)
        self.number, self.commits = number, list(canon.commits(start, canon.end_of_issue(number)))
        is_resolved = self.commits and isinstance(self.commits[-1].record.event(), IssueResolved)
        self.resolution = self.commits[-1] if is_resolved else None
        self._opening = canon.state(max(start, 1))
        self.before = canon.state(self.resolution.position - 1 if self.resolution else None)
        self.after = canon.state(self.resolution.end) if self.resolution else self.before
        self.title = self.before.issue_title or ""

    @property
    def day(self) -> datetime | None:
        """When it was resolved."""
        zone = zone_of(self.after.zone)
        return from_ticks(self.resolution.header.happened).astimezone(zone) if self.resolution else None

    @cached_property
    def events(self) -> list[tuple[int, Event]]:
        """All that can be read of the issue, each event with its position."""
        records = (record for commit in self.commits for record in (commit.record, *commit.outcomes))
        return [(record.position, event) for record, event in readable(records)]

    @cached_property
    def turn(self) -> list[Event]:
        return [event for _, event in readable(self.resolution.outcomes)] if self.resolution else []

    def glossary(self) -> Glossary:
        """A new glossary, for a reader that teaches it the names of passing foes."""
        return Glossary(self._opening, self.before)

    @cached_property
    def name(self) -> Glossary:
        """The names of everyone and everywhere that lasts."""
        return self.glossary()


def news_of(issue: Issue) -> dict[str, list[str]]:
    """The news of each game that has some."""
    name = issue.glossary()
    news: dict[str, list[str]] = {}
    records = (record for commit in issue.commits for record in (commit.record, *commit.outcomes))
    for _, event in readable(record for record in records if game_of(record.kind) in TABLE_GAMES):
        name.learn(event)
        if (game := game_of(event.kind)) and is_news(event):
            news.setdefault(game, []).append(sentence(summary(event, name)))
    return news


class BackIssue(NamedTuple):
    """An issue as the list of issues shows it. `day` is None for the open issue. `verdicts` counts its rolls."""

    number: int
    title: str
    day: datetime | None
    verdicts: Counter[str]
