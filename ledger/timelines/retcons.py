"""Making another timeline canon."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Self

from events.base import Event
from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import LedgerError
from events.timelines import CanonClosed, CanonListed, Edits, Place, Retconned
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.timelines.forks import fork, fork_event, replayer_onto
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from replays.changes import Stretch, changes_between


class Retcon:
    """Drafts the close of the old canon and the start of the new. `store` commits both at once."""

    def __init__(
        self,
        workspace: Workspace,
        listing: Listing,
        canon: Timeline,
        new: Transaction,
        stored: Timeline,
        reason: str,
        replayed_to: int,
        listed: Sequence[Event] = (),
    ) -> None:
        """`new` extends `stored`. It gets all of canon after `replayed_to`, and any binding decision it lacks."""
        self._workspace, self._listing, self.new = workspace, listing, new
        self._old = old = workspace.begin_on(canon, is_canon=True, key=new.key)
        shared = canon.shared_with(stored)
        kept = {commit.stamp.id for commit in chain(stored.commits(shared), new.draft.commits)}
        owed = (
            commit
            for commit in canon.commits(shared)
            if commit.position > replayed_to or (commit.is_binding and commit.stamp.id not in kept)
        )
        replayer_onto(new, canon).replay(new.draft, owed, Edits())

        def place_of(position: int) -> Place:
            return stored.place_of(position) if position <= stored.end else Place(new.draft.timeline, position)

        changes = changes_between(
            Stretch(canon.commits(shared), canon.place_of),
            Stretch(chain(stored.commits(shared), new.draft.commits), place_of),
        )
        old.make(CanonClosed(new.draft.timeline, reason, issue=old.issue))
        waiting = dict.fromkeys([*new.state.unrevealed, *old.state.unrevealed])
        unrevealed = tuple(each for each in waiting if new.key.seed(each))
        new.is_canon = True
        commit = new.make(Retconned(old.head(), reason, changes, old.state.public_key, unrevealed, issue=new.issue))
        self._listed = [*listed, CanonListed(new.draft.timeline, commit.position)]
        # The old canon's live seed is the only one known to be both secret and committed in public.
        if new.state.commitment != old.state.commitment:
            new.commit_seed(old.state.commitment if new.issue == old.issue else None)

    @classmethod
    def of_what_if(cls, workspace: Workspace, listing: Listing, name: str, reason: str) -> Self:
        since = left_canon_at(workspace, listing, name)
        canon, stored = workspace.canon_of(listing), workspace.store.timeline(listing, name)
        return cls(workspace, listing, canon, workspace.begin_on(stored, is_canon=False), stored, reason, since)

    @classmethod
    def of_last_decision(cls, workspace: Workspace, listing: Listing, reason: str) -> Self:
        canon = workspace.canon_of(listing)
        last = _last_decision(canon)
        before = last.position - 1
        new, listed = fork(workspace, canon, unused_name(listing, "undo"), before, Edits((last.position,)))
        stored = workspace.store.timeline_upto(listing, canon.name, before)
        return cls(workspace, listing, canon, new, stored, reason, last.end, [listed])

    def store(self) -> None:
        self._workspace.store.append([self._old.draft, self.new.draft], self._listing, self._listed)


def left_canon_at(workspace: Workspace, listing: Listing, name: str) -> int:
    """Where canon ended when a What If?, or the first of its ancestors, was forked from it."""
    root = next((each for each in listing.ancestry(name) if each.parent == listing.canon), None)
    if name == listing.canon:
        raise LedgerError(f"{name} is canon already", "campaign timelines lists the others")
    if root is None:
        raise LedgerError(
            f"{name} does not descend from canon, which is {listing.canon}",
            "make the What If? again from canon, with campaign what-if",
        )
    return fork_event(workspace, listing, root.name).source.position


def unused_name(listing: Listing, stem: str) -> str:
    return next(name for number in count(1) if (name := f"{stem}-{number}") not in listing.timelines)


def _last_decision(canon: Timeline) -> Commit:
    """The last that someone made, that had an effect, and that can be dropped."""
    position = canon.end
    while position:
        commit = canon.commit_at(position)
        fixed = commit.is_binding or commit.record.body_type() is SeedCommitted
        if commit.is_play and not commit.stamp.refused and not fixed:
            return commit
        position = commit.position - 1
    raise LedgerError("there is no decision to take back", "campaign log shows what is recorded")
