"""`campaign.what_if`, `campaign.diff` and `campaign.timelines`"""

from collections.abc import Mapping, Sequence
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.kinds import stored_names
from events.timelines import CanonClosed, Resumed
from ledger.audit.comparing import Diff, diff_of
from ledger.files.text import StrPath
from ledger.store.listing import Listing
from ledger.store.points import Point, position_of
from ledger.store.timeline import Timeline
from ledger.timelines.edits import EditPlan, EditRequest
from ledger.timelines.forks import fork, fork_event, new_name, replayer_onto
from ledger.transactions.workspace import CommandGroup


class WhatIf(Struct, frozen=True):
    """A new What If? timeline. `diff` compares `source` with the new timeline. It is None if the replay is stopped."""

    timeline: str
    source: str
    fork_position: int
    diff: Diff | None


class Branch(Struct, frozen=True):
    """One timeline in the tree of timelines.

    `status` is canon, former canon, what-if, or stopped (forked, and waiting to be resumed).
    """

    name: str
    parent: str | None
    fork_position: int | None
    canon: bool
    status: str


class Replays(CommandGroup):
    def what_if(
        self,
        name: str,
        *,
        from_: Point | None = None,
        orders: Sequence[StrPath | BinaryIO] = (),
        rolls: Mapping[str, Sequence[int]] | None = None,
        rerolls: Sequence[str] = (),
        drop: Sequence[int] = (),
        rules: Sequence[str] = (),
        stop: bool = False,
        resume: bool = False,
        timeline: str | None = None,
    ) -> WhatIf:
        """Forks `timeline`, edits, and replays to the present. Canon never changes."""
        workspace, request = self._workspace, EditRequest.of({"orders": orders}, rolls or {}, rerolls, drop, rules)
        if stop and (resume or from_ is None or any(request)):
            raise LedgerError("--stop goes with --from alone", "give any other edits later, with --resume")
        if resume and (from_ is not None or timeline is not None):
            raise LedgerError("--resume goes on from where the timeline was forked", "leave out --from and --timeline")
        made = workspace.retry_on_conflict(
            lambda listing: (
                self._resume(listing, name, request)
                if resume
                else self._fork(listing, name, timeline, from_, request, stop)
            )
        )
        listed = workspace.store.listing().timelines[made]
        return WhatIf(
            made,
            listed.parent or "",
            listed.fork_position,
            None if stop else self.diff(listed.parent or "", made),
        )

    def _fork(
        self,
        listing: Listing,
        written: str,
        timeline: str | None,
        start: Point | None,
        request: EditRequest,
        stop: bool,
    ) -> str:
        workspace, name = self._workspace, new_name(listing, written)
        source = workspace.store.timeline(listing, listing.find(timeline))
        plan = EditPlan(workspace, request, source, name, source.state())
        if start is not None:
            position = position_of(source, start, workspace.clock())
        else:
            # A changed rule belongs to no one position, so it holds from the start of the campaign.
            position = 1 if request.rules or plan.earliest is None else plan.earliest - 1
        position = _fork_point(source, position)
        _require_after(plan, position)
        transaction, listed = fork(workspace, source, name, position, plan.edits, stop)
        if not stop:
            replayer_onto(transaction, source).replay(
                transaction.draft, source.commits(position), plan.edits, plan.insertions
            )
            plan.require_met(transaction.draft)
        workspace.store.append([transaction.draft], listing, [listed])
        return name

    def _resume(self, listing: Listing, written: str, request: EditRequest) -> str:
        workspace, name = self._workspace, listing.find(written)
        if self._status(listing, name) != "stopped":
            raise LedgerError(f"{name} is not waiting to be resumed", "only a timeline made with --stop is")
        head, position = fork_event(workspace, listing, name).source, listing.timelines[name].fork_position
        source, transaction = (
            workspace.store.timeline_upto(listing, head.timeline, head.position),
            workspace.begin(listing, name),
        )
        plan = EditPlan(workspace, request, source, name, transaction.state)
        _require_after(plan, position)
        transaction.make(Resumed(plan.edits, issue=transaction.issue))
        replayer_onto(transaction, source).replay(
            transaction.draft, source.commits(position), plan.edits, plan.insertions
        )
        plan.require_met(transaction.draft)
        workspace.store.append([transaction.draft], listing)
        return name

    def diff(self, first: str, second: str, *, at: Point | None = None) -> Diff:
        """What differs between two timelines."""
        return diff_of(self._workspace.timeline(first, at), self._workspace.timeline(second, at))

    def timelines(self, *, at: Point | None = None, timeline: str | None = None) -> list[Branch]:
        """The timelines, with parents before their children.

        `timeline` keeps only its ancestors and descendants, and `at` only what had forked by that point of it.
        """
        listing, line = self._workspace.store.listing(), self._workspace.timeline(timeline, at)
        ancestors = {each.name for each in listing.ancestry(line.name)}

        def is_shown(name: str) -> bool:
            family = list(listing.ancestry(name))
            related = timeline is None or name in ancestors or any(each.name == line.name for each in family)
            return related and (at is None or all(each.fork_position < line.end for each in family))

        return [
            Branch(
                name,
                each.parent,
                each.fork_position or None,
                name == listing.canon,
                self._status(listing, name),
            )
            for name, each in listing.timelines.items()
            if is_shown(name)
        ]

    def _status(self, listing: Listing, name: str) -> str:
        if name in listing.reigns:
            return "canon" if name == listing.canon else "former canon"
        if self._workspace.store.export or not fork_event(self._workspace, listing, name).stopped:
            return "what-if"
        own = self._workspace.store.timeline(listing, name).records(
            listing.timelines[name].fork_position, kinds=stored_names(Resumed)
        )
        return "what-if" if any(own) else "stopped"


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


COMMANDS = Replays
