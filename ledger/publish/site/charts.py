"""Where the parts of a line chart go. The template draws it, and its table."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from ledger.publish.site.badges import Badge

# More lines than this cannot be told apart. The table has the rest.
MOST_LINES = 10
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 308, 14, 204
_LABEL_HEIGHT = 20
_MOST_TICKS = 9
_MOST_DOTS = 16
_LEAST_RANGE = 4
_TIE_GAP, _WIDEST_TIE = 3.5, 15


class Line(NamedTuple):
    """One line of a chart. Its badge is drawn at the right, at the height `label`."""

    badge: Badge
    points: list[tuple[float, float]]
    label: float


class Chart:
    """The layout of a line chart.

    `values` has, for each id, its value after each issue. The first of `issues` stands for the start.
    """

    left, right, top, bottom = _LEFT, _RIGHT, _TOP, _BOTTOM

    def __init__(
        self,
        title: str,
        issues: range,
        values: Mapping[str, Mapping[int, int]],
        badges: Mapping[str, Badge],
        from_zero: bool = True,
    ) -> None:
        self.title, self.issues = title, issues
        ranked = sorted((id for id in values if values[id]), key=lambda id: -values[id].get(issues[-1], -1))
        self.columns = [(badges[id], values[id]) for id in ranked]
        drawn = self.columns[:MOST_LINES]
        numbers = [number for _, own in drawn for number in own.values()] or [0]
        self._scale = _scale(min(*numbers, 0) if from_zero else min(numbers), max(numbers))
        self.y_ticks = [(self._y(number), number) for number in self._scale]
        every = ceil(len(issues) / _MOST_TICKS)
        self.x_ticks = [(self._x(issue), issue) for issue in issues[::-every]]
        self.has_dots = len(issues) <= _MOST_DOTS
        self.lines = self._lines(drawn)

    def _lines(self, drawn: Sequence[tuple[Badge, Mapping[int, int]]]) -> list[Line]:
        """Lays out the lines. Those that are level run side by side, so that none hides another."""
        ties: dict[tuple[int, int], list[Badge]] = {}
        for badge, own in drawn:
            for point in own.items():
                ties.setdefault(point, []).append(badge)

        def place(badge: Badge, issue: int, number: int) -> tuple[float, float]:
            level = ties[issue, number]
            gap = min(_TIE_GAP, _WIDEST_TIE / len(level))
            return self._x(issue), round(self._y(number) + gap * (level.index(badge) - (len(level) - 1) / 2), 1)

        paths = [(badge, [place(badge, *point) for point in own.items()]) for badge, own in drawn]
        paths.sort(key=lambda path: path[1][-1][1])
        labels = _spread([points[-1][1] for _, points in paths])
        return [Line(badge, points, label) for (badge, points), label in zip(paths, labels, strict=True)]

    def _x(self, issue: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (issue - self.issues[0]) / max(1, len(self.issues) - 1), 1)

    def _y(self, number: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (number - self._scale[0]) / (self._scale[-1] - self._scale[0]), 1)


def _scale(low: int, high: int) -> range:
    """A few round numbers for an axis that reaches from `low` to `high`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 6 * step)
    start = low // step * step
    return range(start, max(high, start + _LEAST_RANGE) + step, step)


def _spread(heights: Sequence[float]) -> list[float]:
    """Heights for the labels, each as near its own as it can be without covering another.

    They come from the top down.
    """
    placed: list[float] = []
    for height in heights:
        placed.append(max(height, placed[-1] + _LABEL_HEIGHT) if placed else height)
    return [round(min(y, _BOTTOM - _LABEL_HEIGHT * (len(placed) - 1 - at)), 1) for at, y in enumerate(placed)]
