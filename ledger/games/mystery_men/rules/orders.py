"""Which orders stand, after late mail, second thoughts and the referee's amendments."""

from collections.abc import Sequence
from datetime import UTC, datetime
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from events.mystery_men.orders import Order, OrdersAmended, OrdersConfirmed, OrdersSubmitted, Problem
from events.mystery_men.values import CURRENCIES, RATINGS
from projections.mystery_men.state import Team
from projections.state import State

_REPEATED = ("patrol", "project", "publicity")


class StandingOrders(Struct):
    """The orders that a team will play.

    A `silent` team has sent nothing that can be used, and has had no amendment. `repeated` are those of the `orders`
    that nobody gave in this issue.
    """

    orders: list[Order]
    problems: list[Problem]
    notes: list[str]
    silent: bool
    repeated: list[Order] = []

    def include(self, orders: Sequence[Order]) -> bool:
        return set(orders) <= set(self.orders)


def standing_orders(state: State, team: Team) -> StandingOrders:
    result, has_written, was_amended = StandingOrders([], [], [], silent=True), False, False
    for each in accepted_sets(team):
        if isinstance(each, OrdersAmended):
            result.problems = [problem for problem in result.problems if problem.text not in each.settles]
            _apply(result, each.orders, each.saving)
            was_amended = was_amended or each.heard
            continue
        if each.start_over:
            result.orders, result.problems, result.notes = [], [], []
        _apply(result, each.orders, each.saving)
        if each.problems or each.notes:
            result.problems += [problem for problem in each.problems if problem not in result.problems]
            result.notes += [note for note in each.notes if note not in result.notes]
        has_written = has_written or _gives_word(each)
    # The heroes whom an amendment leaves out carry on as they would have without it.
    if not has_written and state.rules.mystery_men.missing_orders == "repeat":
        amended, result.orders = result.orders, _repeated(state, team)
        _apply(result, amended)
        result.repeated = [order for order in result.orders if order not in amended]
    result.silent = not (has_written or was_amended)
    return result


def is_silent(state: State, team: Team) -> bool:
    """Whether no orders have come in time. Those that are withheld from this copy have come."""
    withheld = any(each.timing != "late" and not each.decision for each in team.order_sets)
    return not withheld and standing_orders(state, team).silent


def _gives_word(message: OrdersSubmitted) -> bool:
    return bool(message.orders or message.problems or message.start_over or message.saving or message.heard)


def accepted_sets(team: Team) -> list[OrdersSubmitted | OrdersAmended]:
    """The team's messages that are not late, as confirmed, and its amendments, in the order that they apply.

    Messages go by when they arrived. An amendment follows all that were recorded before it.
    """
    confirmed = {each.confirmed.message: each.confirmed for each in team.order_sets if each.confirmed}
    timed: list[tuple[datetime, OrdersSubmitted | OrdersAmended]] = []
    latest = datetime.min.replace(tzinfo=UTC)
    for each in team.order_sets:
        message = each.submitted
        if message and message.salt in confirmed:
            message = _as_confirmed(message, confirmed[message.salt])
        elif (reading := each.confirmed) and reading.received:
            empty = OrdersSubmitted(team.id, "", (), reading.received, issue=reading.issue, salt=reading.message)
            message = _as_confirmed(empty, reading)
        if each.timing != "late" and (decision := message or each.amended):
            arrived = (message and message.received) or latest
            latest = max(latest, arrived)
            timed.append((arrived, decision))
    return [decision for _, decision in sorted(timed, key=itemgetter(0))]


def _as_confirmed(message: OrdersSubmitted, reading: OrdersConfirmed) -> OrdersSubmitted:
    return replace(
        message,
        orders=reading.orders,
        problems=(),
        start_over=reading.start_over,
        saving=reading.saving,
        heard=_gives_word(message),
    )


def _apply(result: StandingOrders, orders: Sequence[Order], saving: Sequence[str] = ()) -> None:
    """Adds new orders to the standing ones.

    A hero's new assignment replaces the old one, and new raises replace the old raises. So does saving the XP.
    """
    replaced = {(order.hero, order.action == "raise") for order in orders}
    if saving:
        replaced |= {(hero, True) for hero in saving}
    result.orders = [o for o in result.orders if (o.hero, o.action == "raise") not in replaced]
    result.orders += orders
    if not result.problems:
        return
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
