"""From orders to units, and what is spent before anyone sets out."""

from collections.abc import Iterable

from events.mystery_men.orders import Order
from events.mystery_men.turn import CloutChanged, Failure, OrderFailed, OrdersPlayed
from ledger.games.mystery_men.rules.experience import spend_xp
from ledger.games.mystery_men.rules.orders import standing_orders, target_exists
from ledger.games.mystery_men.rules.turn import Turn, Unit


def read_out_orders(turn: Turn) -> None:
    for team in turn.season.active_teams():
        standing = standing_orders(turn.state, team)
        # By hero, so that the order of a player's lines changes nothing but the order of one hero's raises.
        orders = sorted(standing.orders, key=lambda order: (order.hero, order.action != "raise"))
        turn.emit(OrdersPlayed(team.id, tuple(orders), standing.silent))
        members = {hero.id for hero in team.sheet.heroes}
        turn.orders[team.id] = []
        for order in orders:
            if order.hero not in members:
                turn.emit(OrderFailed(order, "no-such-hero"))
            elif not target_exists(turn.state, order):
                turn.emit(OrderFailed(order, "no-such-target"))
            else:
                turn.orders[team.id].append(order)


def raise_ratings(turn: Turn) -> None:
    for orders in turn.orders.values():
        raises = [order for order in orders if order.action == "raise"]
        for hero in dict.fromkeys(order.hero for order in raises):
            turn.emit(*spend_xp(turn.hero(hero), (order for order in raises if order.hero == hero)))


def form_units(turn: Turn) -> None:
    for team, orders in turn.orders.items():
        assignments = {order.hero: order for order in orders if order.action != "raise"}
        for hero in sorted(turn.season.members(team), key=lambda hero: hero.id):
            order = assignments.pop(hero.id, Order(hero.id, "rest"))
            if not hero.captive:
                assignments[hero.id] = order
            elif order.action != "rest":
                turn.emit(OrderFailed(order, "captive"))
        turn.units += units_of(team, assignments.values())
    turn.units.sort(key=lambda unit: (unit.action, unit.target, unit.id))


def units_of(team: str, assignments: Iterable[Order]) -> list[Unit]:
    """Groups a team's assignments into units.

    Only a patrol can go alone or pay tipsters, and only a mission can be reached by Luck.
    """
    units: dict[tuple[str, str, str], Unit] = {}
    for order in assignments:
        id = order.hero if order.alone and order.action == "patrol" else team
        unit = units.setdefault(
            (order.action, order.target, id), Unit(id, team, order.action, order.target, [], False, None)
        )
        unit.orders.append(order)
        unit.racing |= order.racing
        spends = {"patrol": order.tipsters, "mission": order.spends_luck}.get(order.action)
        unit.spends = unit.spends or (order if spends else None)
    return list(units.values())


def spend_fortune_and_luck(turn: Turn) -> None:
    for unit in turn.units:
        if unit.spends is None:
            continue
        failure: Failure
        if unit.action == "patrol":
            cost, failure = CloutChanged(unit.team, "fortune", -1, "tipsters", unit.target), "no-fortune"
        else:
            cost, failure = CloutChanged(unit.team, "luck", -1, "luck-spent", unit.target), "no-luck"
        unit.paid = turn.season.teams[unit.team].clout[cost.currency] > 0
        turn.emit(cost if unit.paid else OrderFailed(unit.spends, failure))
