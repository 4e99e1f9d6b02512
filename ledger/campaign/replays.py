"""`campaign.what_if`, `campaign.diff` and `campaign.timelines`"""

from collections.abc import Mapping, Sequence
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.kinds import stored_names
from events.timelines import Resumed
from ledger.audit.comparing import Diff, diff_of
from ledger.files.text import StrPath
from ledger.store.listing import Listing
from ledger.store.points import Point
from ledger.timelines.edits import EditRequest
from ledger.timelines.forks import fork, fork_event, new_name
from ledger.timelines.publishing import published
from ledger.timelines.trials import try_on_export, try_on_ledger
from ledger.timelines.what_ifs import draft_fork, draft_resumption, plan_fork
from ledger.transactions.workspace import CommandGroup


class WhatIf(Struct, frozen=True):
    """A new What If? timeline. `diff` compares `source` with the new timeline. It is None if the replay is stopped.

    On an export, or in a dry run, the timeline is not `stored`, and the diff is all that is left of it.
    """

    timeline: str
    source: str
    fork_position: int
    diff: Diff | None
    stored: bool = True
    warnings: list[str] = []


class Branch(Struct, frozen=True, omit_defaults=True):
    """One timeline in the tree of timelines.

    `status` is canon, former canon, what-if, or stopped (forked, and waiting to be resumed). JSON has
    `published` only for a What If? that the site is to show.
    """

    name: str
    parent: str | None
    fork_position: int | None
    canon: bool
    status: str
    published: bool = False


class Replays(CommandGroup):
    def what_if(
        self,
        name: str,
        *,
        from_: Point | None = None,
        orders: Sequence[StrPath | BinaryIO | Mapping[str, object]] = (),
        announce: Mapping[int, StrPath | BinaryIO | Mapping[str, object]] | None = None,
        rolls: Mapping[str, Sequence[int]] | None = None,
        rerolls: Sequence[str] = (),
        drop: Sequence[int | str] = (),
        rules: Sequence[str] = (),
        stop: bool = False,
        resume: bool = False,
        keep: Sequence[int | str] = (),
        timeline: str | None = None,
        dry_run: bool = False,
        drift: bool = False,
    ) -> WhatIf:
        """Forks `timeline`, edits, and replays to the present. Canon never changes, and an export stores nothing.

        `from_`, `drop` and `keep` take a decision's name as well as its position. `announce` gives each issue its
        file, or the file's keys as plain data. As plain data, a team's `orders` have the keys team, issue and orders.
        A `dry_run` stores nothing either. `drift` is as for `diff`.
        """
        workspace, of_games = self._workspace, {"announce": announce, "orders": orders}
        request = EditRequest.of(of_games, rolls or {}, rerolls, drop, rules, keep)
        if keep and not resume:
            raise LedgerError("--keep goes with --resume", "a decision that is not dropped is kept anyway")
        if stop and (resume or from_ is None or any(request)):
            raise LedgerError("--stop goes with --from alone", "give any other edits later, with --resume")
        if resume and (from_ is not None or timeline is not None):
            raise LedgerError("--resume goes on from where the timeline was forked", "leave out --from and --timeline")
        if dry_run and (stop or resume):
            raise LedgerError("--dry-run stores nothing, so nothing can be stopped", "give all the edits at once")
        if workspace.store.export or dry_run:
            if stop or resume:
                raise LedgerError(
                    "an export can only be read, so nothing can be stopped on it", "give all the edits at once"
                )
            listing = workspace.store.listing()
            source, made = listing.find(timeline), new_name(listing, name)
            attempt = try_on_export if workspace.store.export else try_on_ledger
            position, diff, warnings = attempt(workspace, source, made, from_, request, drift)
            return WhatIf(made, source, position, diff, stored=False, warnings=warnings)
        made, warnings = workspace.retry_on_conflict(
            lambda listing: (
                self._resume(listing, name, request)
                if resume
                else (self._fork(listing, name, timeline, from_, request, stop), [])
            )
        )
        listed = workspace.store.listing().timelines[made]
        source = listed.parent or ""
        compared = None if stop else self.diff(source, made, drift=drift)
        return WhatIf(made, source, listed.fork_position, compared, warnings=warnings)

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
        plan, position = plan_fork(workspace, source, name, start, request)
        if stop:
            transaction, listed = fork(workspace, source, name, position, plan.edits, stopped=True)
        else:
            transaction, listed = draft_fork(workspace, source, name, plan, position)
            plan.require_met(transaction.draft)
        workspace.commit([transaction], listing, [listed])
        return name

    def _resume(self, listing: Listing, written: str, request: EditRequest) -> tuple[str, list[str]]:
        name = listing.find(written)
        if self._status(listing, name) != "stopped":
            raise LedgerError(f"{name} is not waiting to be resumed", "only a timeline made with --stop is")
        transaction, warnings = draft_resumption(self._workspace, listing, name, request)
        self._workspace.commit([transaction], listing)
        return name, warnings

    def diff(self, first: str, second: str, *, at: Point | None = None, drift: bool = False) -> Diff:
        """What differs between two timelines. `drift` adds the standings of both, issue by issue."""
        return diff_of(self._workspace.timeline(first, at), self._workspace.timeline(second, at), drift=drift)

    def timelines(self, *, at: Point | None = None, timeline: str | None = None) -> list[Branch]:
        """The timelines, with parents before their children.

        `timeline` keeps only its ancestors and descendants, and `at` only what had forked by that point of it.
        """
        listing, line = self._workspace.store.listing(), self._workspace.timeline(timeline, at)
        chosen = published(self._workspace.store, listing)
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
                name in chosen,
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


COMMANDS = Replays
