"""Canon, one issue at a time."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from events.base import Event
from events.campaign import IssueResolved
from events.games import game_of
from events.mystery_men.turn import OrdersPlayed
from events.records import from_ticks, readable
from ledger.store.timeline import Timeline
from projections.clock import zone_of
from projections.games import is_news
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words
from projections.summaries import summary
from projections.words import sentence

_TIMINGS = {"late": "Late, and not used", "accepted-late": "Late, and accepted"}


class Played(NamedTuple):
    """A team's `orders`, each a hero and a deed, and the `letters` that they were read from, each with a remark."""

    team: str
    name: str
    silent: bool
    orders: list[tuple[str, str]]
    letters: list[tuple[str, str]]


class Issue:
    """`before` is the state as its turn began, and `after` as it ended. In the open issue both are the present."""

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
    def turn(self) -> list[Event]:
        return [event for _, event in readable(self.resolution.outcomes)] if self.resolution else []

    def glossary(self) -> Glossary:
        return Glossary(self._opening, self.before)


def orders_played(issue: Issue) -> Iterator[Played]:
    name = issue.glossary()
    for played in (event for event in issue.turn if isinstance(event, OrdersPlayed)):
        orders = [(name(order.hero), order_in_words(order, name)) for order in played.orders]
        yield Played(played.team, name(played.team), played.silent, orders, list(_letters(issue, played.team)))


def _letters(issue: Issue, team: str) -> Iterator[tuple[str, str]]:
    for each in issue.before.mystery_men.teams[team].order_sets:
        if each.submitted:
            yield _TIMINGS.get(each.timing or "", ""), each.submitted.text
        elif each.amended:
            yield f"Amended by the referee: {each.amended.reason}", each.amended.text


def news_of(issue: Issue) -> dict[str, list[str]]:
    """Of each game but Mystery Men."""
    name = issue.glossary()
    news: dict[str, list[str]] = {}
    records = (record for commit in issue.commits for record in (commit.record, *commit.outcomes))
    for _, event in readable(record for record in records if game_of(record.kind)):
        name.learn(event)
        if (game := game_of(event.kind)) and is_news(event):
            news.setdefault(game, []).append(sentence(summary(event, name)))
    return news
