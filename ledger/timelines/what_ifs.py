"""Drafting a What If?: where it forks, and its replay."""

import re
from contextlib import suppress
from datetime import date

from events.errors import LedgerError
from events.timelines import CanonClosed, Resumed, TimelineListed
from ledger.files.times import read_time
from ledger.store.listing import Listing
from ledger.store.points import Point, position_of
from ledger.store.timeline import Timeline
from ledger.timelines.corrections import corrections
from ledger.timelines.edits import EditPlan, EditRequest, positions_meant
from ledger.timelines.forks import fork, fork_event, replayer_onto
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace


def plan_fork(
    workspace: Workspace, source: Timeline, name: str, start: Point | None, request: EditRequest
) -> tuple[EditPlan, int]:
    """The edits of a new What If?, and the position that it forks after."""
    plan = EditPlan(workspace, request, source, name, source.state())
    if start is None:
        # A changed rule belongs to no one position, so it holds from the start of the campaign.
        position = 1 if request.rules or plan.earliest is None else plan.earliest - 1
    elif _is_a_point(start):
        position = position_of(source, start, workspace.clock())
    else:
        position = positions_meant(source, str(start))[0] - 1
    position = _fork_point(source, position)
    _require_after(plan, position)
    return plan, position


def draft_fork(
    workspace: Workspace, source: Timeline, name: str, plan: EditPlan, position: int, upto: int | None = None
) -> tuple[Transaction, TimelineListed]:
    """Forks after `position`, and replays the source with the edits, to its end or to `upto`.

    The caller checks that the plan was met.
    """
    transaction, listed = fork(workspace, source, name, position, plan.edits)
    _replay(workspace, transaction, source, plan, position, upto)
    return transaction, listed


def draft_resumption(
    workspace: Workspace, listing: Listing, name: str, request: EditRequest
) -> tuple[Transaction, list[str]]:
    """Replays the rest of its source onto a stopped timeline. Returns any warnings too."""
    head, position = fork_event(workspace, listing, name).source, listing.timelines[name].fork_position
    source = workspace.store.timeline_upto(listing, head.timeline, head.position)
    kept = {at for each in request.keep for at in positions_meant(source, each)}
    replaced, warnings = corrections(workspace.store.timeline(listing, name), source, position, kept)
    transaction = workspace.begin(listing, name)
    plan = EditPlan(workspace, request._replace(drop=[*request.drop, *replaced]), source, name, transaction.state)
    _require_after(plan, position)
    transaction.make(Resumed(plan.edits, issue=transaction.issue))
    _replay(workspace, transaction, source, plan, position, None)
    plan.require_met(transaction.draft)
    return transaction, warnings


def _replay(
    workspace: Workspace, transaction: Transaction, source: Timeline, plan: EditPlan, position: int, upto: int | None
) -> None:
    # Only an export withholds anything.
    commits = (commit for commit in source.decisions(position, upto) if not commit.record.withheld)
    replayer_onto(workspace, transaction, source).replay(transaction.draft, commits, plan.edits, plan.insertions)


def _is_a_point(start: Point) -> bool:
    """Whether `start` is written as a point, even a wrong one, and not as a decision's name."""
    if isinstance(start, int | date) or re.fullmatch(r"\s*issue[\s:#=-]*[0-9]*\s*", start, re.IGNORECASE):
        return True
    with suppress(LedgerError):
        return bool(read_time(start, "UTC"))
    return not re.search(r"[^\W\d_]{3}", start)


def _fork_point(source: Timeline, position: int) -> int:
    """The position to fork after.

    A point inside a commit moves back to just before that commit, but never to before the campaign's start.
    """
    commit = source.commit_at(position)
    if commit.position == 1 or (position == commit.end and commit.record.body_type() is not CanonClosed):
        return commit.end
    return commit.position - 1


def _require_after(plan: EditPlan, position: int) -> None:
    if plan.earliest is not None and plan.earliest <= position:
        raise LedgerError(
            f"an edit touches position {plan.earliest}, and the fork is after it, at {position}",
            "fork from an earlier point, or leave out --from",
        )
