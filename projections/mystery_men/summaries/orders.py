"""A line for each event about orders, before they are played."""

from events.base import Event
from events.mystery_men import contact, orders
from projections.mystery_men.phrases import orders_in_words
from projections.naming import Naming
from projections.words import counted

_TIMINGS = {"on-time": "on time", "late": "late, and are not used", "accepted-late": "late, and are accepted"}


def summary(event: Event, name: Naming) -> str | None:
    match event:
        case contact.ContactPublished(address, site):
            mail = f"Orders go to {address}" if address else "No mail address is published"
            return f"{mail}; the site is at {site}" if site else mail
        case orders.OrdersSubmitted():
            problems = f" ({counted(len(event.problems), 'problem')})" if event.problems else ""
            verb = "starts over" if event.start_over else "orders"
            return f"{name(event.team)} {verb}: {_deeds(event, name) or 'nothing'}{problems}"
        case orders.OrdersAmended():
            reading = _deeds(event, name) or f"{counted(len(event.settles), 'problem')} dismissed"
            return f"The referee amends the orders of {name(event.team)} ({reading}): {event.reason}"
        case orders.OrdersConfirmed():
            late = ", after the deadline and with the referee's leave" if event.late else ""
            reading = ("start over; " if event.start_over else "") + (_deeds(event, name) or "no orders")
            return f"The {event.by} confirms what a message from {name(event.team)} meant{late}: {reading}"
        case orders.NicknameRemembered():
            return f'{name(event.bearer)} may be called "{event.nickname}" in orders'
        case orders.OrdersLogged():
            return f"Orders from {name(event.team)} arrive {_TIMINGS[event.timing]}"
    return None


def _deeds(event: orders.OrdersSubmitted | orders.OrdersAmended | orders.OrdersConfirmed, name: Naming) -> str:
    saving = (f"{name(hero)} spends no XP" for hero in event.saving)
    return "; ".join(filter(None, (*saving, orders_in_words(event.orders, name))))
