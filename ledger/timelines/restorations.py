"""Going back to a former canon, or to a What If? that was made from one."""

import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from events.base import Binding
from events.campaign import Commitment, SeedCommitted
from events.commits import Commit
from events.dice import Forcing
from events.errors import LedgerError, Refusal
from events.records import readable
from events.timelines import Edits, Restored
from ledger.audit.provenance import first_place
from ledger.audit.reigns import Reigns
from ledger.audit.scenes import disputes_ruled_on, openers_of
from ledger.audit.structure import changes_of
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.timelines.forks import fork, fork_event, replayer_onto
from ledger.timelines.retcons import Retcon, Successor, adopt_what_if, catch_up, offshoot_of, succeed, unused_name
from ledger.transactions.workspace import Workspace


def retcon_to(workspace: Workspace, listing: Listing, name: str, reason: str) -> Retcon:
    """Drafts whatever makes a timeline canon."""
    if name == listing.canon or (name not in listing.reigns and offshoot_of(listing, name).parent == listing.canon):
        return adopt_what_if(workspace, listing, name, reason)
    return restore(workspace, listing, name, reason)


def restore(
    workspace: Workspace, listing: Listing, name: str, reason: str, stem: str = "restored", slip: bool = False
) -> Retcon:
    """Drafts a new timeline that goes on from `name`, with what canon has recorded since that closed."""
    store, canon, source = workspace.store, workspace.canon_of(listing), workspace.store.timeline(listing, name)
    offshoot = None if name in listing.reigns else offshoot_of(listing, name)
    former = store.timeline(listing, offshoot.parent or "") if offshoot else source
    # A former canon's last event is the one that closed it.
    position = source.end if offshoot else source.end - 1
    new, listed = fork(workspace, source, unused_name(listing, stem), position, Edits())
    successor = Successor(store.timeline_upto(listing, name, position), new, [listed])
    if offshoot:
        catch_up(workspace, former, successor, fork_event(workspace, listing, offshoot.name).source.position)
    edits = changes_of(former, successor.timeline(), operator.eq)

    public, formers = Reigns(store, listing).public_seeds(), former.state().commitment

    def may_keep(commitment: Commitment) -> bool:
        # Whoever has a key that was since changed can foresee its seeds.
        return commitment == formers and commitment.digest not in public and new.key.commit(commitment.nonce) == formers

    carried = _carry_over(workspace, listing, canon, former, successor, may_keep)
    changes, restores = changes_of(canon, successor.timeline()), former.head()

    def declare(**usual: Any) -> Restored:
        return Restored(changes=changes, slip=slip, restores=restores, edits=edits, carried=carried, **usual)

    return succeed(workspace, canon, successor, reason, declare, may_keep)


def _carry_over(
    workspace: Workspace,
    listing: Listing,
    canon: Timeline,
    former: Timeline,
    successor: Successor,
    may_keep: Callable[[Commitment], bool],
) -> tuple[int, ...]:
    """Replays every payment, and what was first recorded on canon after `former` closed. Returns their positions.

    One that the rules now refuse is left out. As a conflict, it could come to life again in a later undo. So is a move
    in a scene or a dispute that is left out, since the former canon may have another under the same number.
    """
    draft, shared, live = successor.transaction.draft, canon.shared_with(successor.stored), canon.state().commitment
    kept = {commit.stamp.id: commit.stamp for commit in successor.timeline().commits(shared)}
    standing = {id for id, stamp in kept.items() if not stamp.refused}
    openers = openers_of(canon, shared) | disputes_ruled_on(canon, shared)
    replayer, start = replayer_onto(workspace, successor.transaction, canon), len(draft.commits)

    def is_owed(commit: Commit) -> bool:
        first = first_place(canon, commit.position)
        is_since = listing.on_canon(first) and listing.reign_number(first.timeline) > listing.reign_number(former.name)
        if isinstance(decision := commit.decision(), SeedCommitted):
            return is_since and decision.commitment == live and not may_keep(draft.state.commitment)
        if (opener := openers.get(commit.position)) and canon.commit_at(opener).stamp.id not in standing:
            return False
        return is_since or commit.is_binding

    for commit in canon.commits(shared):
        if commit.is_play and commit.stamp.id not in kept and is_owed(commit):
            with suppress(Refusal):
                replayer.rerun_or_refuse(draft, commit, Forcing())
                standing.add(commit.stamp.id)
    return tuple(commit.position for commit in draft.commits[start:])


def refund_payments(retcon: Retcon) -> None:
    """Gives back each payment that the new canon has only because it was carried over, unless that has been done."""
    new, restored = retcon.successor.timeline(), retcon.successor.timeline().record(retcon.position).event()
    bindings = [(each, each.decision()) for each in new.commits(retcon.successor.stored.end) if each.is_binding]
    carried = restored.carried if isinstance(restored, Restored) else ()
    repaid = {decision.refunded() for _, decision in bindings if isinstance(decision, Binding)}
    refunds = [
        decision.refund(commit.stamp.id, [event for _, event in readable(commit.outcomes)], retcon.new.issue)
        for commit, decision in bindings
        if isinstance(decision, Binding) and commit.position in carried and commit.stamp.id not in repaid
    ]
    if not any(refunds):
        raise LedgerError(
            "there is no payment to give back", "--refund goes with a return to a canon from before a paid change"
        )
    for refund in filter(None, refunds):
        retcon.new.make(refund)
