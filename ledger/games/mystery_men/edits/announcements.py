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
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.edits.issues import issue_in_history
from ledger.games.mystery_men.files.issue_file import announcement_of, issue_source
from ledger.store.timeline import Timeline
from ledger.timelines.edits import GameEdit
from ledger.transactions.transaction import Transaction, as_stored, new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.rerun import Insertion

Form = Text | Mapping[str, object]


def announce(files: Mapping[int, StrPath | BinaryIO | Mapping[str, object]]) -> list[GameEdit]:
    """An edit for each issue. Its announcement is an issue file, or the same keys as plain data."""
    return [partial(_insertion, issue, issue_source(file)) for issue, file in files.items()]


def _insertion(issue: int, form: Form, _workspace: Workspace, source: Timeline, _cast: State) -> Insertion:
    """An edit that replaces the issue's last announcement, which is the one that was played.

    If the issue had none, it comes first in the issue.
    """
    issue_in_history(source.state(), issue)
    opened, replaced = source.end_of_issue(issue - 1) or source.commit_at(1).end, _last_announcement(source, issue)
    due = source.state(source.commit_at(replaced).end if replaced else opened).due
    return Insertion(
        replaced or opened + 1, new_id(), partial(_decision, issue, form, due), (replaced,) if replaced else ()
    )


def _last_announcement(line: Timeline, issue: int) -> int | None:
    announced = line.records(line.end_of_issue(issue - 1), line.end_of_issue(issue), stored_names(IssueAnnounced))
    return max((record.position for record in announced), default=None)


def _keeping(due: datetime, state: State) -> State:
    """The state as if the issue were announced already, so that a file with no deadline keeps this one."""
    return replace(state, issue_title="", due=due)


def state_to_announce_in(workspace: Workspace, transaction: Transaction) -> State:
    """The state against which to read an issue file.

    An announcement made by hand on a side timeline keeps the deadline of the one that it corrects, unless it gives its
    own. Otherwise orders that came on time could turn late.
    """
    listing, state = workspace.store.listing(), transaction.state
    parent = listing.timelines[transaction.draft.timeline].parent
    if transaction.is_canon or parent is None or state.issue_title is not None:
        return state
    source = workspace.store.timeline(listing, parent)
    recorded = _last_announcement(source, state.issue)
    return _keeping(source.state(source.commit_at(recorded).end).due, state) if recorded else state


def _decision(issue: int, form: Form, due: datetime, state: State) -> Decision:
    if state.issue != issue:
        raise LedgerError(f"after the other edits, issue {issue} is not open then", "leave that announcement out")
    return as_stored(announcement_of(form, _keeping(due, state), due))
