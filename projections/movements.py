"""The lines of `explain`."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from msgspec import Struct

from events.records import Record, readable
from projections.naming import Naming


class Movement(Struct, frozen=True):
    """One change to a balance. XP is an exact fraction, and every other balance is a whole number."""

    position: int
    issue: int
    change: int | Fraction
    balance: int | Fraction
    reason: str


# Given the game's records, and someone's id.
Explainer = Callable[[Iterable[Record], str, Naming], Iterator[Movement]]


def tracing(balance_after: Callable[[Any, str, int], int], summary: Callable[[Any, Naming], Any]) -> Explainer:
    """Makes the `Explainer` of a balance.

    `balance_after` is given an event, someone's id and their balance so far, and returns the new balance. Each
    movement's reason is the summary of its event.
    """

    def explain(records: Iterable[Record], id: str, name: Naming) -> Iterator[Movement]:
        balance = 0
        for record, event in readable(records):
            name.learn(event)
            if change := balance_after(event, id, balance) - balance:
                balance += change
                yield Movement(record.position, record.header().issue, change, balance, summary(event, name))

    return explain
