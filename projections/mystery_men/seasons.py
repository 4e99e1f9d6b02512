"""Which season the open issue belongs to."""

from typing import NamedTuple

from projections.state import State


class SeasonSpan(NamedTuple):
    number: int
    first_issue: int
    last_issue: int


def season_span(state: State) -> SeasonSpan:
    """The running season. Until the referee starts or ends one, seasons are counted off from issue 1."""
    length, start = state.rules.mystery_men.season_length, state.mystery_men.start
    if start:
        # If the rules have shortened a season that is already past its new length, the open issue is its last.
        return SeasonSpan(start.season, start.first_issue, max(start.first_issue + length - 1, state.issue))
    earlier = (state.issue - 1) // length
    return SeasonSpan(earlier + 1, earlier * length + 1, (earlier + 1) * length)
