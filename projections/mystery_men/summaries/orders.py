"""A line for each event about orders, before they are played."""

from events.base import Event
from events.mystery_men import orders
from projections.mystery_men.phrases import orders_in_words
from projections.naming import Naming
from projections.words import counted

_TIMINGS = {"on-time": "on time", "late": "late, and are not used", "accepted-late": "late, and are accepted"}


def summary(event: Event, name: Naming) -> str | None:
    match event:
        case orders.OrdersSubmitted():
            problems = f" ({counted(len(event.problems), 'problem')})" if event.problems else ""
            verb = "starts over" if event.start_over else "orders"
            return f"{name(event.team)} {verb}: {orders_in_words(event.orders, name) or 'nothing'}{problems}"
        case orders.OrdersAmended():
            reading = orders_in_words(event.orders, name) or f"{counted(len(event.settles), 'problem')} dismissed"
            return f"The referee amends the orders of {name(event.team)} ({reading}): {event.reason}"
        case orders.OrdersLogged():
            return f"Orders from {name(event.team)} arrive {_TIMINGS[event.timing]}"
    return None
