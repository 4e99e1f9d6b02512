"""An issue's orders as they were played, with the players' own words."""

from collections.abc import Iterator
from typing import NamedTuple

from events.mystery_men.turn import OrdersPlayed
from ledger.publish.site.issues import Issue
from projections.mystery_men.phrases import order_in_words

_TIMINGS = {"late": "Late, and not used", "accepted-late": "Late, and accepted"}


class Played(NamedTuple):
    """A team's `orders`, each a hero and a deed, and the `letters` that they were read from, each with a remark."""

    team: str
    name: str
    silent: bool
    orders: list[tuple[str, str]]
    letters: list[tuple[str, str]]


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
        elif each.confirmed and each.confirmed.text:
            yield f"As confirmed by the {each.confirmed.by}", each.confirmed.text
