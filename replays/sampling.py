"""One decision, under many other dice."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import sqrt

from msgspec import Struct

from events.base import Decision, Event
from projections.state import State
from replays.protocols import Decide, Dice

# What is counted, and of whom: ("Fame", "Goodguy Gang").
Quantity = tuple[str, str]
Measure = Callable[[State, Sequence[Event]], Mapping[Quantity, int]]
Tally = dict[Quantity, Counter[int]]
_NINETY_FIVE_PERCENT = 1.96


class Estimate(Struct, frozen=True):
    """The mean of one quantity over many runs.

    `margin` is for 95% confidence. `percentile` is the share of runs below `actual`, plus half of those equal to it.
    """

    subject: str
    measure: str
    mean: float
    margin: float
    actual: int | None
    percentile: float | None


def sample(state: State, decision: Decision, decide: Decide, measure: Measure, dice: Iterable[Dice]) -> Tally:
    tally: Tally = {}
    for each in dice:
        for quantity, value in measure(state, decide(state, decision, each)).items():
            tally.setdefault(quantity, Counter())[value] += 1
    return tally


def estimates(tallies: Iterable[Tally], actual: Mapping[Quantity, int] | None) -> list[Estimate]:
    merged: Tally = {}
    for tally in tallies:
        for quantity, counts in tally.items():
            merged.setdefault(quantity, Counter()).update(counts)
    return [_estimate(each, counts, actual[each] if actual else None) for each, counts in merged.items()]


def _estimate(quantity: Quantity, counts: Counter[int], actual: int | None) -> Estimate:
    runs = counts.total()
    mean = sum(value * count for value, count in counts.items()) / runs
    variance = sum((value - mean) ** 2 * count for value, count in counts.items()) / max(1, runs - 1)
    # What never happened in n runs may still have a chance of 3/n.
    margin = max(_NINETY_FIVE_PERCENT * sqrt(variance / runs), min(1, 3 / runs))
    below = None if actual is None else sum(n for value, n in counts.items() if value < actual) + counts[actual] / 2
    percentile = None if below is None else round(100 * below / runs, 1)
    return Estimate(quantity[1], quantity[0], round(mean, 4), round(margin, 4), actual, percentile)
