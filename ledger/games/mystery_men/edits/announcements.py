"""A What If? that announces an issue otherwise."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import BinaryIO

from msgspec.structs import replace

from events.base import Decision
from events.errors import LedgerError
from events.kinds import stored_names
from events.mystery_men.announcements import IssueAnnounced
from ledger.files.text import StrPath, Text, read_text
from ledger.games.mystery_men.files.issue_file import announcement_of
from ledger.store.timeline import Timeline
from ledger.timelines.edits import GameEdit
from ledger.transactions.transaction import as_stored, new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.rerun import Insertion

Form = Text | Mapping[str, object]


def announce(files: Mapping[int, StrPath | BinaryIO | Mapping[str, object]]) -> list[GameEdit]:
    """An edit for each issue. Its announcement is an issue file, or the same keys as plain data."""
    return [
        partial(_insertion, issue, file if isinstance(file, Mapping) else read_text(file, "an issue file"))
        for issue, file in files.items()
    ]


def _insertion(issue: int, form: Form, _workspace: Workspace, source: Timeline, _cast: State) -> Insertion:
    """An edit that replaces the issue's last announcement, which is the one that was played.

    If the issue had none, it comes first in the issue.
    """
    state = source.state()
    if not isinstance(issue, int) or not state.first_issue <= issue <= state.issue:
        raise LedgerError(
            f"issue {issue!r} is outside history", f"issues run from {state.first_issue} to {state.issue}"
        )
    opened = source.end_of_issue(issue - 1) or source.commit_at(1).end
    announced = source.records(opened, source.end_of_issue(issue), stored_names(IssueAnnounced))
    replaced = tuple(record.position for record in announced)[-1:]
    due = source.state(source.commit_at(replaced[0]).end if replaced else opened).due
    return Insertion(replaced[0] if replaced else opened + 1, new_id(), partial(_decision, issue, form, due), replaced)


def _decision(issue: int, form: Form, due: datetime, state: State) -> Decision:
    if state.issue != issue:
        raise LedgerError(f"after the other edits, issue {issue} is not open then", "leave that announcement out")
    # As when an issue is announced again, a file with no deadline keeps the old one, so no orders turn late.
    return as_stored(announcement_of(form, replace(state, issue_title="", due=due), due))
