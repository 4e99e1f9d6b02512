"""Making another timeline canon."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from events.base import Event
from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import LedgerError
from events.timelines import CanonClosed, CanonListed, Changes, Edits, Place, Retconned
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.timelines.forks import fork, fork_event, replayer_onto
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from replays.changes import Stretch, changes_between


class Retcon(NamedTuple):
    """The close of the old canon and the start of the new, drafted and not yet stored."""

    old: Transaction
    new: Transaction
    # What the list of timelines gains.
    listed: Sequence[Event]

    def store(self, workspace: Workspace, listing: Listing) -> None:
        workspace.store.append([self.old.draft, self.new.draft], listing, self.listed)


class Successor(NamedTuple):
    """A timeline that is to become canon: its stored part, and a draft that extends it."""

    stored: Timeline
    transaction: Transaction
    # The position up to which canon has already been replayed onto it.
    replayed_to: int
    # Its entry for the list of timelines, if it is new.
    listed: Sequence[Event] = ()


def draft_retcon(workspace: Workspace, canon: Timeline, successor: Successor, reason: str) -> Retcon:
    new = successor.transaction
    old = workspace.begin_on(canon, is_canon=True, key=new.key)
    changes = _catch_up(canon, successor)
    old.make(CanonClosed(new.draft.timeline, reason, issue=old.issue))
    waiting = dict.fromkeys([*new.state.unrevealed, *old.state.unrevealed])
    unrevealed = tuple(each for each in waiting if new.key.seed(each))
    new.is_canon = True
    commit = new.make(Retconned(old.head(), reason, changes, old.state.public_key, unrevealed, issue=new.issue))
    # The old canon's live seed is the only one known to be both secret and committed in public.
    if new.state.commitment != old.state.commitment:
        new.commit_seed(old.state.commitment if new.issue == old.issue else None)
    return Retcon(old, new, [*successor.listed, CanonListed(new.draft.timeline, commit.position)])


def _catch_up(canon: Timeline, successor: Successor) -> Changes:
    """Replays what canon has recorded since, and any binding decision that is lacking. Returns how the two differ."""
    stored, draft = successor.stored, successor.transaction.draft
    shared = canon.shared_with(stored)
    kept = {commit.stamp.id for commit in chain(stored.commits(shared), draft.commits)}
    owed = (
        commit
        for commit in canon.commits(shared)
        if commit.position > successor.replayed_to or (commit.is_binding and commit.stamp.id not in kept)
    )
    replayer_onto(successor.transaction, canon).replay(draft, owed, Edits())

    def place_of(position: int) -> Place:
        return stored.place_of(position) if position <= stored.end else Place(draft.timeline, position)

    return changes_between(
        Stretch(canon.commits(shared), canon.place_of), Stretch(chain(stored.commits(shared), draft.commits), place_of)
    )


def retcon_to(workspace: Workspace, listing: Listing, name: str, reason: str) -> Retcon:
    """Drafts the retcon that makes a What If? canon."""
    since, stored = left_canon_at(workspace, listing, name), workspace.store.timeline(listing, name)
    canon = workspace.canon_of(listing)
    return draft_retcon(workspace, canon, Successor(stored, workspace.begin_on(stored, is_canon=False), since), reason)


def undo_last_decision(workspace: Workspace, listing: Listing, reason: str) -> Retcon:
    canon = workspace.canon_of(listing)
    last = _last_decision(canon)
    before = last.position - 1
    new, listed = fork(workspace, canon, unused_name(listing, "undo"), before, Edits((last.position,)))
    stored = workspace.store.timeline_upto(listing, canon.name, before)
    return draft_retcon(workspace, canon, Successor(stored, new, last.end, [listed]), reason)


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
    """The last decision that someone made, that had an effect, and that can be dropped."""
    position = canon.end
    while position:
        commit = canon.commit_at(position)
        fixed = commit.is_binding or commit.record.body_type() is SeedCommitted
        if commit.is_play and not commit.stamp.refused and not fixed:
            return commit
        position = commit.position - 1
    raise LedgerError("there is no decision to take back", "campaign log shows what is recorded")
