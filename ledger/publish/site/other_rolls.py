"""How two timelines' rolls differ, in words and issue by issue."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from replays.diff import RollDiff


@dataclass
class RollsOfAnIssue:
    """`changed` are made on both timelines, each with canon's words for it, if canon has it. The rest are counted."""

    changed: list[tuple[RollDiff, str]] = field(default_factory=list)
    only_first: int = 0
    only_second: int = 0


def rolls_by_issue(rolls: Iterable[RollDiff], on_canon: Mapping[str, str]) -> dict[int, RollsOfAnIssue]:
    issues: dict[int, RollsOfAnIssue] = {}
    for roll in rolls:
        own = issues.setdefault(int(roll.address.partition("/")[0]), RollsOfAnIssue())
        if roll.first and roll.second:
            own.changed.append((roll, on_canon.get(roll.address, "")))
        elif roll.first:
            own.only_first += 1
        else:
            own.only_second += 1
    return issues
