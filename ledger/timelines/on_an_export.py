"""A player's What If?. It is played on a copy of the export, with a key of its own, and both are thrown away."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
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
from ledger.store.database import Database
from ledger.store.points import Point
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from ledger.timelines.edits import EditPlan, EditRequest
from ledger.timelines.what_ifs import draft_fork, plan_fork
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.draft import Draft


class Trial(NamedTuple):
    fork_position: int
    diff: Diff
    warnings: list[str]


class _Scratch(Workspace):
    def key(self, canon: State | None = None) -> Key:
        """A new key, which gives none of the campaign's seeds."""
        return Key(make_secret())


@contextmanager
def _scratch_copy(workspace: Workspace) -> Iterator[Workspace]:
    with TemporaryDirectory(prefix="campaign-what-if-") as folder:
        path = Path(folder, "copy.db")
        path.touch()
        workspace.store.database.copy_to(path)
        with closing(Database(path)) as database:
            yield _Scratch(Store(database, workspace.store.export), workspace.key_path, workspace.clock)


def try_on_export(workspace: Workspace, timeline: str, name: str, start: Point | None, request: EditRequest) -> Trial:
    with _scratch_copy(workspace) as scratch:
        store, source = scratch.store, scratch.timeline(timeline)
        plan, position = plan_fork(scratch, source, name, start, request)
        issue = source.state().issue
        pending = list(source.commits(source.end_of_issue(issue - 1)))
        end = max(position, _before_a_secret_move(pending) or source.end)
        _require_public(plan, source, end, issue)
        transaction, listed = draft_fork(scratch, source, name, plan, position, end)
        store.append([transaction.draft], store.listing(), [listed])
        ends = _before_secret_dice(source, pending, transaction.draft) or (end, transaction.draft.position)
        listing = store.listing()
        first, second = (store.timeline_upto(listing, *each) for each in zip((timeline, name), ends, strict=True))
        cut = (
            f"both histories stop at position {ends[0]}: what follows rests on secrets until issue {issue} is resolved"
        )
        return Trial(position, diff_of(first, second, skip_withheld=True), [cut] if ends[0] < source.end else [])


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
