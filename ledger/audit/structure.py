"""Checking that forks, retcons and changes of key are what they claim, and that a retcon declared every change."""

from events.base import Bookkeeping, Decision
from events.campaign import FORMAT, CampaignStarted, KeyChanged
from events.commits import Commit
from events.timelines import CanonClosed, Changes, Forked, Place, Resumed, Retconned
from ledger.audit.chain import failure
from ledger.keys import is_signed
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from projections.state import State
from replays.changes import Stretch, changes_between


def endorsed(campaign: bytes, previous_hash: bytes, public_key: bytes) -> bytes:
    """What the old key signs, to hand over to a new one."""
    return b"campaign-ledger key 1\n" + campaign + previous_hash + public_key


def check_place(listing: Listing, timeline: Timeline, commit: Commit, decision: Decision | None) -> None:
    """Checks a commit against the list of timelines.

    The list is only an index, so an event must bear out each of its claims.
    """
    name, position, listed = timeline.name, commit.position, listing.timelines[timeline.name]
    on_canon = listing.on_canon(Place(name, position))
    required: dict[type[Decision], bool] = {
        CampaignStarted: position == 1,
        Forked: position == listed.fork_position + 1 > 1,
        Retconned: position == listing.reigns.get(name) and position > 1,
        CanonClosed: commit.end == timeline.end and name in listing.reigns and name != listing.canon,
    }
    for kind, wanted in required.items():
        if wanted != isinstance(decision, kind):
            expected = f"{'a' if wanted else 'no'} {kind.kind} event, going by the list of timelines"
            raise failure(position, expected, commit.record.kind)
    if isinstance(decision, CampaignStarted) and decision.format != FORMAT:
        raise failure(position, f"format {FORMAT}", str(decision.format))
    if isinstance(decision, Forked) and (decision.name, decision.source.timeline) != (name, listed.parent):
        raise failure(
            position,
            f"{name} to fork from {listed.parent}",
            f"{decision.name} from {decision.source.timeline}",
        )
    if isinstance(decision, KeyChanged | Resumed) and on_canon != isinstance(decision, KeyChanged):
        raise failure(position, f"no {decision.kind} event here", "one")
    stamp = commit.stamp
    if stamp.origin and (on_canon or isinstance(decision, Bookkeeping)):
        raise failure(position, "a new decision", "one that claims to be replayed")
    if (stamp.forced is not None or stamp.refused) and not stamp.origin:
        raise failure(position, "forced dice and conflicts only in a replay", "one in new play")


def check_key_change(state: State, previous_hash: bytes, position: int, change: KeyChanged) -> None:
    message = endorsed(state.id, previous_hash, change.public_key)
    if change.endorsement is not None and not is_signed(state.public_key, message, change.endorsement):
        raise failure(position, "the old key's signature on the new key", "a false one")


def check_retcon(listing: Listing, old: Timeline, old_key: bytes, new: Timeline, retcon: Retconned) -> None:
    """Checks that a retcon follows the old canon and declares all that it changes.

    `new` ends just before the retcon.
    """
    position, closed = new.end + 1, old.record(old.end).event()
    if retcon.replaces != old.head() or old.name not in (each.name for each in listing.ancestry(new.name)):
        raise failure(position, f"a retcon of {old.name} as it ends at position {old.end}", "one of another history")
    if not isinstance(closed, CanonClosed) or (closed.successor, closed.reason) != (new.name, retcon.reason):
        raise failure(position, f"{old.name} to have been closed for this retcon", "that it was not")
    if retcon.public_key != old_key:
        raise failure(position, "the key in force to carry over", "another key")
    changes = changes_of(old, new)
    if changes != retcon.changes:
        raise _undeclared(old, position, changes, retcon.changes)
    for dropped in changes.dropped:
        if old.commit_at(dropped).is_binding:
            raise failure(
                position, f"the binding decision at position {dropped} of {old.name} to carry over", "it dropped"
            )
    for inserted in changes.inserted:
        origin = new.commit_at(inserted).stamp.origin
        if origin and listing.on_canon(origin):
            raise failure(inserted, "an inserted decision", f"one that claims to come from {origin.timeline}")


def changes_of(old: Timeline, new: Timeline) -> Changes:
    shared = old.shared_with(new)
    return changes_between(Stretch(old.commits(shared), old.place_of), Stretch(new.commits(shared), new.place_of))


def _undeclared(old: Timeline, position: int, actual: Changes, declared: Changes) -> Exception:
    for what, ours, theirs in (
        ("an inserted decision", actual.inserted, declared.inserted),
        ("forced dice", actual.forced, declared.forced),
    ):
        if hidden := set(ours) - set(theirs):
            return failure(min(hidden), "only what the retcon declares", f"{what} that it does not")
    if hidden := set(actual.dropped) - set(declared.dropped):
        found = f"that it leaves out the decision at position {min(hidden)} of {old.name}"
        return failure(position, "the retcon to declare all that it drops", found)
    return failure(position, "the retcon to declare what it changes", "changes declared that it does not make")
