"""The issue that an edit is for."""

from events.errors import LedgerError
from projections.state import State


def issue_in_history(state: State, issue: object) -> int:
    if not isinstance(issue, int) or not state.first_issue <= issue <= state.issue:
        raise LedgerError(
            f"issue {issue!r} is outside history", f"issues run from {state.first_issue} to {state.issue}"
        )
    return issue
