"""Orders in our own words, which the reader always reads back as the same orders."""

from collections.abc import Iterable

from events.mystery_men.orders import Order
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words
from projections.state import State

START_OVER = "Start over."


def sentences_for(
    state: State, orders: Iterable[Order], saving: Iterable[str] = (), start_over: bool = False
) -> list[str]:
    """One sentence for each order. Each belongs on a line of its own."""
    name = Glossary(state)
    return [
        *([START_OVER] if start_over else []),
        *(f"{name(hero)} spends no XP." for hero in saving),
        *(f"{name(order.hero)} {order_in_words(order, name)}." for order in orders),
    ]
