"""Canon, one issue at a time."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from events.base import Event
from events.campaign import IssueResolved
from events.commits import Commit
from events.kinds import stored_name
from events.mystery_men.turn import OrdersPlayed
from events.records import from_ticks, readable
from ledger.store.timeline import Timeline
from projections.clock import zone_of
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words

_RESOLVED = stored_name(IssueResolved)


class Played(NamedTuple):
    """A team's `orders`, each a hero and a deed, and the `letters` that they were read from."""

    team: str
    name: str
    silent: bool
    orders: list[tuple[str, str]]
    letters: list[tuple[str, str]]


class Issue:
    """`before` is the state as its turn began, and `after` as it ended. In the open issue both are the present."""

    def __init__(self, canon: Timeline, number: int) -> None:
        self.number = number
        self.commits: list[Commit] = list(canon.commits(canon.end_of_issue(number - 1), canon.end_of_issue(number)))
        last = self.commits[-1] if self.commits else None
        self.resolution = last if last and last.record.kind == _RESOLVED else None
        self.before = canon.state(self.resolution.position - 1 if self.resolution else None)
        self.after = canon.state(self.resolution.end) if self.resolution else self.before
        self.title = self.before.issue_title or ""

    @property
    def day(self) -> datetime | None:
        """When it was resolved."""
        return self.resolution and from_ticks(self.resolution.header.happened).astimezone(zone_of(self.after.zone))

    @cached_property
    def turn(self) -> list[Event]:
        return [event for _, event in readable(self.resolution.outcomes)] if self.resolution else []

    def glossary(self) -> Glossary:
        return Glossary(self.before)


def orders_played(issue: Issue) -> Iterator[Played]:
    name = issue.glossary()
    for played in (event for event in issue.turn if isinstance(event, OrdersPlayed)):
        orders = [(name(order.hero), order_in_words(order, name)) for order in played.orders]
        yield Played(played.team, name(played.team), played.silent, orders, list(_letters(issue, played.team)))


def _letters(issue: Issue, team: str) -> Iterator[tuple[str, str]]:
    for each in issue.before.mystery_men.teams[team].order_sets:
        if each.submitted:
            yield {"late": "Late, and not used", "accepted-late": "Late, and accepted"}.get(each.timing or "", ""), each.submitted.text
        elif each.amended:
            yield f"Amended by the referee: {each.amended.reason}", each.amended.text
