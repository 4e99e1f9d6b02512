"""The lines of `explain`."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from events.records import Record, readable

if TYPE_CHECKING:
    from projections.games import Explainer
    from projections.glossary import Glossary


class Movement(Struct, frozen=True):
    """XP is an exact fraction. Every other balance is whole."""

    position: int
    issue: int
    change: int | Fraction
    balance: int | Fraction
    reason: str


def tracing(balance_after: Callable[[Any, str, int], int], summary: Callable[[Any, "Glossary"], Any]) -> "Explainer":
    """`balance_after` is given an event, someone's id and their balance so far. The reason is the event's summary."""

    def explain(records: Iterable[Record], id: str, name: "Glossary") -> Iterator[Movement]:
        balance = 0
        for record, event in readable(records):
            name.learn(event)
            if change := balance_after(event, id, balance) - balance:
                balance += change
                yield Movement(record.position, record.header().issue, change, balance, summary(event, name))

    return explain
