"""That forks and changes of canon or of key stand where the list of timelines says, and are signed."""

from events.base import Bookkeeping, Decision
from events.campaign import FORMAT, CampaignStarted, KeyChanged
from events.commits import Commit
from events.timelines import CanonClosed, Changes, Forked, Place, Resumed, Retconned
from ledger.audit.chain import failure
from ledger.keys import is_signed
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from projections.state import State
from replays.changes import Stretch, TimeRule, changes_between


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


def changes_of(old: Timeline, new: Timeline, times: TimeRule | None = None) -> Changes:
    """How two timelines' decisions differ. With a rule for `times`, the second must be a true replay of the first."""
    shared = old.shared_with(new)
    ours, theirs = Stretch(old.decisions(shared), old.place_of), Stretch(new.decisions(shared), new.place_of)
    return changes_between(ours, theirs, times)
