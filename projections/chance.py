"""The arithmetic of adding dice."""

from collections.abc import Iterable
from itertools import accumulate


def ways_to_total(sides: Iterable[int]) -> dict[int, int]:
    """In how many ways dice with these sides make each total."""
    ways, lowest = [1], 0
    for size in sides:
        running = [0] * size + list(accumulate(ways + [0] * (size - 1)))
        ways, lowest = (
            [later - earlier for earlier, later in zip(running, running[size:], strict=False)],
            lowest + 1,
        )
    return dict(enumerate(ways, lowest))
