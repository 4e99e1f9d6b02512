"""How two histories drift apart, issue by issue."""

from collections.abc import Iterator

from msgspec import Struct

from ledger.store.timeline import Timeline
from projections.evolve import fold
from projections.mystery_men.standings import Standing, standings


class Drift(Struct, frozen=True):
    """The standings of both histories at the end of an issue, or as far as each goes."""

    issue: int
    first: list[Standing]
    second: list[Standing]


def drift_of(first: Timeline, second: Timeline) -> list[Drift]:
    """It starts with the last issue that the two have in common. Before the first issue there are no standings."""
    shared = first.state(first.shared_with(second)).issue
    last = max(line.record(line.end).header().issue for line in (first, second))
    issues = range(shared - 1, last + 1)
    return list(map(Drift, issues, _standings(first, issues), _standings(second, issues)))


def _standings(line: Timeline, issues: range) -> Iterator[list[Standing]]:
    # A draft has no snapshots, so one state is carried through all the issues.
    position = max(1, line.end_of_issue(issues[0]))
    state = line.state(position)
    for issue in issues:
        end = max(position, line.end_of_issue(issue))
        state, position = fold(state, line.records(position, end)), end
        yield standings(state)
