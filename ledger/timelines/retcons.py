"""Making a timeline canon that descends from the present one."""

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from events.base import Event
from events.campaign import Commitment, SeedCommitted
from events.errors import LedgerError
from events.timelines import CanonClosed, CanonListed, Edits, Retconned, TimelineListed
from ledger.audit.retcons import RetconReport, report_of
from ledger.audit.structure import changes_of
from ledger.rules.games import turn_stirring
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.timelines.drafted import DraftedTimeline
from ledger.timelines.forks import fork_event, replayer_onto
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace

_NEEDS_AN_ORDER = (
    "issue {} has new dice, so its turn can be proved only if some orders arrive from now on, or if you lock it."
    " A Stir: line will do"
)
_VOIDS_A_LOCK = "the lock on issue {} ends with this, and the players are told that it was voided"
_LEFT_UNLOCKED = "no lock outlives a change of canon, so issue {} is not locked; campaign issue lock makes a new lock"


class Successor(NamedTuple):
    """A timeline that is to become canon: its stored part, and a draft that extends it."""

    stored: Timeline
    transaction: Transaction
    # Its entry for the list of timelines, if it is new.
    listed: Sequence[Event] = ()

    def timeline(self, end: int | None = None) -> Timeline:
        return DraftedTimeline(self.stored, self.transaction.draft, end)


class Retcon(NamedTuple):
    """The close of the old canon and the start of the new, drafted and not yet stored."""

    canon: Timeline
    old: Transaction
    successor: Successor
    # Where the new canon begins.
    position: int
    # Whether the successor ended with a lock, which its retcon clears.
    had_lock: bool

    @property
    def new(self) -> Transaction:
        return self.successor.transaction

    def report(self) -> RetconReport:
        whole = self.successor.timeline()
        report = report_of(self.canon, self.successor.timeline(self.position), whole.commits(self.position))
        return replace(report, warnings=list(self._warnings(whole)))

    def _warnings(self, whole: Timeline) -> Iterator[str]:
        if self.old.was_locked:
            yield _VOIDS_A_LOCK.format(self.old.issue)
        elif self.had_lock:
            yield _LEFT_UNLOCKED.format(self.new.issue)
        has_new_seed = any(commit.record.body_type() is SeedCommitted for commit in whole.commits(self.position))
        if has_new_seed and turn_stirring().texts(self.new.state):
            yield _NEEDS_AN_ORDER.format(self.new.issue)

    def store(self, workspace: Workspace, listing: Listing) -> None:
        listed = [*self.successor.listed, CanonListed(self.new.draft.timeline, self.position)]
        workspace.commit([self.old, self.new], listing, listed)


def succeed(
    workspace: Workspace,
    canon: Timeline,
    successor: Successor,
    reason: str,
    declare: Callable[..., Retconned],
    may_keep: Callable[[Commitment], bool] = lambda _commitment: False,
) -> Retcon:
    """Closes canon, and begins the successor's reign with the event that `declare` makes of the usual fields.

    The successor goes on with its own commitment only if that is canon's, or if `may_keep` says so.
    """
    new, had_lock = successor.transaction, successor.transaction.state.lock is not None
    old = workspace.begin_on(canon, is_canon=True, key=new.key)
    old.make(CanonClosed(new.draft.timeline, reason, issue=old.issue))
    unrevealed = tuple(filter(new.key.seed, dict.fromkeys([*new.state.unrevealed, *old.state.unrevealed])))
    new.is_canon = True
    commit = new.make(
        declare(
            replaces=old.head(), reason=reason, public_key=old.state.public_key, unrevealed=unrevealed, issue=new.issue
        )
    )
    # Without one, reading each of a long run of retcons would go back through all those before it.
    new.draft.checkpoint()
    # The old canon's live seed is known to be both secret and committed in public.
    if new.state.commitment != old.state.commitment and not may_keep(new.state.commitment):
        new.commit_seed(old.state.commitment if new.issue == old.issue else None)
    return Retcon(canon, old, successor, commit.position, had_lock)


def draft_retcon(
    workspace: Workspace, canon: Timeline, successor: Successor, replayed_to: int, reason: str, slip: bool = False
) -> Retcon:
    """A plain retcon. Canon has already been replayed onto the successor up to the position `replayed_to`."""
    catch_up(workspace, canon, successor, replayed_to)
    changes = changes_of(canon, successor.timeline(), operator.eq)
    return succeed(workspace, canon, successor, reason, lambda **usual: Retconned(changes=changes, slip=slip, **usual))


def catch_up(workspace: Workspace, source: Timeline, successor: Successor, replayed_to: int) -> None:
    """Replays what the source has recorded since a position, and any binding decision that the successor lacks."""
    shared = source.shared_with(successor.stored)
    kept = {commit.stamp.id for commit in successor.timeline().commits(shared)}
    owed = (
        commit
        for commit in source.commits(shared)
        if commit.position > replayed_to or (commit.is_binding and commit.stamp.id not in kept)
    )
    replayer_onto(workspace, successor.transaction, source).replay(successor.transaction.draft, owed, Edits())


def adopt_what_if(workspace: Workspace, listing: Listing, name: str, reason: str) -> Retcon:
    """Drafts the retcon that makes canon of a What If? of the present canon."""
    since, stored = left_canon_at(workspace, listing, name), workspace.store.timeline(listing, name)
    successor = Successor(stored, workspace.begin_on(stored, is_canon=False))
    return draft_retcon(workspace, workspace.canon_of(listing), successor, since, reason)


def offshoot_of(listing: Listing, name: str) -> TimelineListed:
    """The What If? itself, or else the ancestor by which it leaves a present or former canon."""
    return next(each for each in listing.ancestry(name) if each.parent in listing.reigns)


def left_canon_at(workspace: Workspace, listing: Listing, name: str) -> int:
    """Where canon ended when a What If?, or the first of its ancestors, was forked from it."""
    if name == listing.canon:
        raise LedgerError(f"{name} is canon already", "campaign timelines lists the others")
    if name in listing.reigns or (root := offshoot_of(listing, name)).parent != listing.canon:
        raise LedgerError(
            f"{name} does not descend from canon, which is {listing.canon}",
            "make the What If? again from canon, with campaign what-if",
        )
    return fork_event(workspace, listing, root.name).source.position


def unused_name(listing: Listing, stem: str) -> str:
    return next(name for number in count(1) if (name := f"{stem}-{number}") not in listing.timelines)
