"""A What If? that is drafted, compared, and never stored. A player's is drafted without the referee's key."""

from typing import NamedTuple

from events.base import Rolling
from events.commits import Commit
from events.errors import LedgerError
from events.games import ALWAYS_IN_PLAY
from events.kinds import game_of
from ledger.audit.comparing import Diff, diff_of
from ledger.audit.provenance import SeedBook
from ledger.dice.sources import seed_of
from ledger.keys import Key, make_secret
from ledger.store.points import Point
from ledger.store.timeline import Timeline
from ledger.timelines.drafted import DraftedTimeline
from ledger.timelines.edits import EditPlan, EditRequest
from ledger.timelines.what_ifs import draft_fork, plan_fork
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.draft import Draft


class Trial(NamedTuple):
    fork_position: int
    diff: Diff
    warnings: list[str]


class _Keyless(Workspace):
    def key(self, canon: State | None = None) -> Key:
        """A new key, which gives none of the campaign's seeds."""
        return Key(make_secret())


def try_on_ledger(
    workspace: Workspace, timeline: str, name: str, start: Point | None, request: EditRequest, drift: bool
) -> Trial:
    store, source = workspace.store, workspace.timeline(timeline)
    plan, position = plan_fork(workspace, source, name, start, request)
    draft = draft_fork(workspace, source, name, plan, position)[0].draft
    plan.require_met(draft)
    drafted = DraftedTimeline(store.timeline_upto(store.listing(), timeline, position), draft)
    return Trial(position, diff_of(source, drafted, drift=drift), [])


def try_on_export(
    workspace: Workspace, timeline: str, name: str, start: Point | None, request: EditRequest, drift: bool
) -> Trial:
    store, listing, source = workspace.store, workspace.store.listing(), workspace.timeline(timeline)
    keyless, issue = _Keyless(store, workspace.key_path, workspace.clock), source.state().issue
    plan, position = plan_fork(keyless, source, name, start, request)
    pending = list(source.commits(source.end_of_issue(issue - 1)))
    end = max(position, _before_a_secret_move(pending) or source.end)
    _require_public(plan, source, end, issue)
    draft = draft_fork(keyless, source, name, plan, position, end)[0].draft
    end, drafted_end = _before_secret_dice(source, pending, draft) or (end, draft.position)
    # The replay may now end before an edit.
    _require_public(plan, source, end, issue)
    plan.require_met(draft)
    drafted = DraftedTimeline(store.timeline_upto(listing, timeline, position), draft, drafted_end)
    diff = diff_of(store.timeline_upto(listing, timeline, end), drafted, skip_withheld=True, drift=drift)
    cut = f"both histories stop at position {end}: what follows rests on secrets until issue {issue} is resolved"
    return Trial(position, diff, [cut] if end < source.end else [])


def _before_a_secret_move(pending: list[Commit]) -> int | None:
    """The position before the first withheld move at the table, on which later moves depend.

    Withheld orders and announcements do nothing until their turn is resolved, so a replay can pass over them.
    """
    withheld = (commit for commit in pending if commit.record.withheld)
    return next((each.position - 1 for each in withheld if game_of(each.record.body_kind()) != ALWAYS_IN_PLAY), None)


def _before_secret_dice(source: Timeline, pending: list[Commit], draft: Draft) -> tuple[int, int] | None:
    """Where each history stands before the first decision that may be a conflict only for want of a secret seed."""
    book, refused = SeedBook(source), {each.stamp.id: each.position for each in draft.commits if each.stamp.refused}
    for commit in (each for each in pending if each.stamp.id in refused and not each.stamp.refused):
        decision = commit.decision()
        if isinstance(decision, Rolling) and not decision.draw.typed and not seed_of(decision, book.find):
            return commit.position - 1, refused[commit.stamp.id] - 1
    return None


def _require_public(plan: EditPlan, source: Timeline, end: int, open_issue: int) -> None:
    resolved = source.end_of_issue(open_issue - 1)
    of_games = (each.position > resolved for each in plan.insertions if each.position)
    others = (position > end or source.record(position).withheld for position in plan.touched)
    if any(of_games) or any(others):
        raise LedgerError(
            f"an edit needs the secrets of issue {open_issue}, which an export withholds until it is resolved",
            "ask about an earlier issue, or get a new export after the turn",
        )
