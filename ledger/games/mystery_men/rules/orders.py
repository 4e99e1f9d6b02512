"""Which orders stand, after late mail, second thoughts and the referee's amendments."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from events.mystery_men.orders import Order, OrdersAmended, OrdersSubmitted, Problem
from events.mystery_men.values import CURRENCIES, RATINGS
from projections.mystery_men.state import Team
from projections.state import State

_REPEATED = ("patrol", "project", "publicity")


class StandingOrders(Struct):
    """The orders that a team will play.

    A `silent` team has sent nothing that can be used, so `orders` holds any that it repeats.
    """

    orders: list[Order]
    problems: list[Problem]
    notes: list[str]
    silent: bool


def standing_orders(state: State, team: Team) -> StandingOrders:
    result = StandingOrders([], [], [], silent=True)
    for each in _accepted_sets(team):
        if isinstance(each, OrdersAmended):
            result.problems = [problem for problem in result.problems if problem.text not in each.settles]
            _apply(result, each.orders)
            continue
        if each.start_over:
            result.orders, result.problems, result.notes = [], [], []
        _apply(result, each.orders)
        result.problems += [problem for problem in each.problems if problem not in result.problems]
        result.notes += [note for note in each.notes if note not in result.notes]
        result.silent &= not (each.orders or each.problems or each.start_over)
    if result.silent and state.rules.mystery_men.missing_orders == "repeat":
        amended, result.orders = result.orders, _repeated(state, team)
        _apply(result, amended)
    return result


def _accepted_sets(team: Team) -> list[OrdersSubmitted | OrdersAmended]:
    """The team's messages that are not late, and its amendments, in the order that they apply.

    Messages go by when they arrived. An amendment follows all that were recorded before it.
    """
    timed: list[tuple[datetime, OrdersSubmitted | OrdersAmended]] = []
    latest = datetime.min.replace(tzinfo=UTC)
    for each in team.order_sets:
        if each.timing != "late" and (decision := each.submitted or each.amended):
            arrived = (each.submitted and each.submitted.received) or latest
            latest = max(latest, arrived)
            timed.append((arrived, decision))
    return [decision for _, decision in sorted(timed, key=lambda pair: pair[0])]


def _apply(result: StandingOrders, orders: Iterable[Order]) -> None:
    """Adds new orders to the standing ones.

    A hero's new assignment replaces the old one, and new raises replace the old raises.
    """
    new = list(orders)
    replaced = {(order.hero, order.action == "raise") for order in new}
    result.orders = [o for o in result.orders if (o.hero, o.action == "raise") not in replaced] + new
    remaining = (
        (problem, tuple(hero for hero in problem.heroes if (hero, problem.about_xp) not in replaced))
        for problem in result.problems
    )
    result.problems = [replace(problem, heroes=heroes) for problem, heroes in remaining if heroes or not problem.heroes]


def _repeated(state: State, team: Team) -> list[Order]:
    members = {sheet.id for sheet in team.sheet.heroes}
    return [
        Order(order.hero, order.action, order.target, alone=order.alone)
        for order in team.last_orders
        if order.action in _REPEATED and order.hero in members and target_exists(state, order)
    ]


def target_exists(state: State, order: Order) -> bool:
    match order.action:
        case "patrol":
            return order.target in state.rules.mystery_men.districts
        case "mission":
            return order.target in state.mystery_men.postings()
        case "project":
            return order.target in state.mystery_men.projects()
        case "publicity":
            return order.target in CURRENCIES
        case "raise":
            return order.target in RATINGS
        case "rest":
            return True
