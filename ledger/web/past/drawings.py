"""The geometry of the tree of timelines, and of the charts of how two histories drift."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

FIGURES = {"champion_index": "Champion Index", "fame": "Fame", "fortune": "Fortune", "luck": "Luck"}
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 262, 12, 128
_MOST_TICKS = 9

Points = list[tuple[float, float]]


class DriftChart(NamedTuple):
    """One team's figure in both histories. `rows` has the numbers: an issue, and the figure in each."""

    team: str
    first: Points
    second: Points
    issues: list[tuple[float, int]]
    levels: list[tuple[float, int]]
    parting: float
    rows: list[tuple[int, int | None, int | None]]


def drift_charts(diff: Any, figure: str) -> list[DriftChart]:
    """A chart for each team whose figure ever differs. They share a scale, so that their gaps can be compared."""
    rows: dict[str, list[tuple[int, int | None, int | None]]] = {}
    steps = diff.drift
    # An open issue in which nothing has happened yet would only add a flat end.
    if len(steps) > 2 and (steps[-1].first, steps[-1].second) == (steps[-2].first, steps[-2].second):
        steps = steps[:-1]
    for step in steps:
        first, second = ({row.team: getattr(row, figure) for row in side} for side in (step.first, step.second))
        for team in first | second:
            rows.setdefault(team, []).append((step.issue, first.get(team), second.get(team)))
    rows = {team: own for team, own in rows.items() if any(ours != theirs for _, ours, theirs in own)}
    if not rows:
        return []
    values = [value for own in rows.values() for row in own for value in row[1:] if value is not None]
    least, most = min(values), max(*values, min(values) + 1)
    start = min(own[0][0] for own in rows.values())
    end = max(steps[-1].issue, start + 1)

    def x(issue: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (issue - start) / (end - start), 1)

    def y(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - least) / (most - least), 1)

    return [
        DriftChart(
            team,
            [(x(issue), y(value)) for issue, value, _ in own if value is not None],
            [(x(issue), y(value)) for issue, _, value in own if value is not None],
            [(x(issue), issue) for issue in _ticks(start, steps[-1].issue)],
            [(y(value), value) for value in sorted({least, (least + most) // 2, most})],
            x(max(start, diff.parting.issue - 1)),
            own,
        )
        for team, own in rows.items()
    ]


def _ticks(first: int, last: int) -> range:
    return range(first, last + 1, ceil((last - first + 1) / _MOST_TICKS))


class Limb(NamedTuple):
    """A timeline in the tree. It leaves `parent` in the issue `first`, and its open issue is `last`."""

    branch: Any
    parent: str | None
    first: int
    last: int


class Line(NamedTuple):
    limb: Limb
    start: float
    end: float
    y: int
    parents_y: int


class Tree(NamedTuple):
    lines: list[Line]
    issues: list[tuple[float, int]]
    foot: int


def tree_of(limbs: Mapping[str, Limb]) -> Tree:
    first, last = min(each.first for each in limbs.values()), max(each.last for each in limbs.values())
    ordered = _parents_first(list(limbs.values()))
    heights = {limb.branch.name: 32 + 42 * row for row, limb in enumerate(ordered)}

    def x(issue: float) -> float:
        return round(12 + 320 * (issue - first) / (last - first + 1), 1)

    lines = [
        Line(limb, x(limb.first), x(limb.last + 0.9), heights[name], heights[limb.parent or name])
        for name, limb in zip(heights, ordered, strict=True)
    ]
    return Tree(lines, [(x(issue), issue) for issue in _ticks(first, last)], 42 * len(lines) + 6)


def _parents_first(limbs: Sequence[Limb]) -> list[Limb]:
    """Each timeline, then its What Ifs, then the canon that followed it. Not recursive: each undo is a level deeper."""
    children: dict[str | None, list[Limb]] = {}
    for limb in sorted(limbs, key=lambda each: each.branch.status.endswith("canon")):
        children.setdefault(limb.parent, []).append(limb)
    ordered, waiting = [], children[None]
    while waiting:
        ordered.append(waiting.pop())
        waiting += reversed(children.get(ordered[-1].branch.name, []))
    return ordered
