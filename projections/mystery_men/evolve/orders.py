"""How orders change the state."""

from events.mystery_men import contact, orders, turn
from projections.handlers import Handlers
from projections.mystery_men.order_sets import OrderSet
from projections.state import State

facts: Handlers[None] = Handlers()


@facts.on(contact.ContactPublished)
def _contact_published(state: State, event: contact.ContactPublished) -> None:
    state.mystery_men.contact_address, state.mystery_men.site_address = event.address, event.site


@facts.on(orders.OrdersSubmitted)
def _orders_submitted(state: State, event: orders.OrdersSubmitted) -> None:
    state.mystery_men.teams[event.team].order_sets.append(OrderSet(submitted=event))


@facts.on(orders.OrdersLogged)
def _orders_logged(state: State, event: orders.OrdersLogged) -> None:
    order_sets = state.mystery_men.teams[event.team].order_sets
    if not order_sets or order_sets[-1].timing:
        # The orders themselves are withheld from this copy.
        order_sets.append(OrderSet())
    order_sets[-1].timing = event.timing


@facts.on(orders.OrdersAmended)
def _orders_amended(state: State, event: orders.OrdersAmended) -> None:
    state.mystery_men.teams[event.team].order_sets.append(OrderSet(amended=event, timing="on-time"))


@facts.on(orders.OrdersConfirmed)
def _orders_confirmed(state: State, event: orders.OrdersConfirmed) -> None:
    state.mystery_men.teams[event.team].order_sets.append(OrderSet(confirmed=event, timing="on-time"))


@facts.on(orders.NicknameRemembered)
def _nickname_remembered(state: State, event: orders.NicknameRemembered) -> None:
    team = state.mystery_men.teams[event.team]
    team.sheet = event.added_to(team.sheet)
    for sheet in team.sheet.heroes:
        state.mystery_men.heroes[sheet.id].sheet = sheet


@facts.on(turn.OrdersPlayed)
def _orders_played(state: State, event: turn.OrdersPlayed) -> None:
    state.mystery_men.teams[event.team].last_orders = event.orders
