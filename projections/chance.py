"""The arithmetic of adding and counting dice."""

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


def ways_to_count(sides: Iterable[int], least: int) -> dict[int, int]:
    """In how many ways each possible number of the dice show `least` or more."""
    ways = [1]
    for size in sides:
        misses = min(size, least - 1)
        ways = [same * misses + fewer * (size - misses) for same, fewer in zip([*ways, 0], [0, *ways], strict=True)]
    return {count: each for count, each in enumerate(ways) if each}
