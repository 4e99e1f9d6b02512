"""An issue's orders as they were played, with what became of each, and the players' own words."""

from collections.abc import Iterator
from typing import NamedTuple

from events.mystery_men.orders import Order
from events.mystery_men.turn import Failure, FocusChecked, OrderFailed, OrdersPlayed
from ledger.publish.site.issues import Issue
from projections.mystery_men.phrases import FAILURES, order_in_words

_TIMINGS = {"late": "Late, and not used", "accepted-late": "Late, and accepted"}
# After these the hero still acts.
_PARTLY: tuple[Failure, ...] = ("no-such-foe", "no-fortune", "no-luck")


class Mark(NamedTuple):
    """Why an order was not carried out as given."""

    tag: str
    why: str


class Deed(NamedTuple):
    hero: str
    name: str
    words: str
    marks: list[Mark]


class Played(NamedTuple):
    """A team's `orders`, with a line for each hero who had none, and the `letters` that they were read from."""

    team: str
    name: str
    silent: bool
    has_orders: bool
    orders: list[Deed]
    letters: list[tuple[str, str]]


def orders_played(issue: Issue) -> Iterator[Played]:
    name, season = issue.name, issue.before.mystery_men
    failures = [event for event in issue.turn if isinstance(event, OrderFailed)]
    sat_out = {each.hero for each in issue.turn if isinstance(each, FocusChecked) and each.result == "sidetracked"}

    def marks(order: Order) -> Iterator[Mark]:
        for failure in (each.failure for each in failures if _is_same(each.order, order)):
            tag = "captive" if failure == "captive" else "in part" if failure in _PARTLY else "failed"
            yield Mark(tag, FAILURES[failure])
        if order.hero in sat_out and order.action != "raise":
            yield Mark("sat out", "the Focus check failed, so private life came first")

    for played in (event for event in issue.turn if isinstance(event, OrdersPlayed)):
        deeds = [Deed(each.hero, name(each.hero), order_in_words(each, name), [*marks(each)]) for each in played.orders]
        assigned = {order.hero for order in played.orders if order.action not in ("raise", "rest")}
        resting = {order.hero for order in played.orders if order.action == "rest"}
        for hero in (each for each in season.members(played.team) if each.id not in assigned):
            if hero.captive:
                deeds.append(Deed(hero.id, hero.name, "cannot act", [Mark("captive", FAILURES["captive"])]))
            elif hero.id not in resting:
                deeds.append(Deed(hero.id, hero.name, "has no assignment, and rests", []))
        letters = list(_letters(issue, played.team))
        yield Played(played.team, name(played.team), played.silent, bool(played.orders), deeds, letters)


def _is_same(failed: Order, given: Order) -> bool:
    return (failed.hero, failed.action, failed.target, failed.to) == (given.hero, given.action, given.target, given.to)


def _letters(issue: Issue, team: str) -> Iterator[tuple[str, str]]:
    for each in issue.before.mystery_men.teams[team].order_sets:
        if each.submitted:
            yield _TIMINGS.get(each.timing or "", ""), each.submitted.text
        elif each.amended:
            yield f"Amended by the referee: {each.amended.reason}", each.amended.text
        elif each.confirmed and each.confirmed.text:
            yield f"As confirmed by the {each.confirmed.by}", each.confirmed.text
