"""The part of a bulletin that is one team's own: what its heroes can afford, and orders to edit and send back."""

from events import limits
from events.mystery_men.orders import Order
from events.mystery_men.values import RATINGS
from ledger.games.mystery_men.orders.wording import sentences_for
from ledger.games.mystery_men.rules.experience import raise_cost
from ledger.games.mystery_men.rules.orders import target_exists
from ledger.mail.returned_form import closing_line, opening_line
from ledger.publish.document import Block, Bullets, section
from projections.mystery_men.state import Hero, Team
from projections.state import State
from projections.words import listed, readable_number

_HOW_TO_SEND = (
    "Reply, and edit the form below where it stands, or copy its lines to the top. A form that comes back untouched"
    ' is not played. Add lines as you like, such as "HERO raises Power" or "HERO takes MISSION".'
)


def team_sheet(state: State, team: Team) -> list[Block]:
    clout = listed(f"{amount} {currency.title()}" for currency, amount in team.clout.items())
    heroes = Bullets([_can_afford(hero) for hero in state.mystery_men.members(team.id)])
    orders = orders_to_edit(state, team)
    form: list[Block] = [_HOW_TO_SEND, opening_line(state.issue), Bullets(orders), closing_line(orders)]
    return [
        *section(f"Your team: {team.name}", [f"You have {clout}.", heroes]),
        *section("Your move", form if orders else []),
    ]


def _can_afford(hero: Hero) -> str:
    steps = {rating.title(): hero.ratings.of(rating) + 1 for rating in RATINGS}
    costs = {f"{rating} {to}": raise_cost(to - 1, to) for rating, to in steps.items() if to <= limits.RATING}
    has = f"{hero.name} ({hero.ratings}{', a captive' if hero.captive else ''}) has {readable_number(hero.xp)} XP"
    if within := [f"{step} (costs {cost})" for step, cost in costs.items() if cost <= hero.xp]:
        return f"{has}: enough for {listed(within, 'or')}."
    return f"{has}. The cheapest step up costs {min(costs.values())}." if costs else f"{has}."


def orders_to_edit(state: State, team: Team) -> list[str]:
    return sentences_for(state, usual_orders(state, team))


def usual_orders(state: State, team: Team) -> list[Order]:
    """An order for each free hero: the last assignment if it is still on offer, and otherwise a patrol at home.

    They spend nothing, and do not depend on orders already sent, so they stay the same while the issue is open.
    """
    if team.retired:
        return []
    last = {order.hero: order for order in team.last_orders if order.action not in ("raise", "mission", "rest")}
    orders = []
    for hero in state.mystery_men.members(team.id):
        if not hero.captive:
            again = [Order(hero.id, was.action, was.target, alone=was.alone)] if (was := last.get(hero.id)) else []
            choices = [*again, Order(hero.id, "patrol", team.sheet.headquarters), Order(hero.id, "rest")]
            orders.append(next(order for order in choices if target_exists(state, order)))
    return orders
