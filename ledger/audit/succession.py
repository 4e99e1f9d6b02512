"""That each canon follows from the one before it, and declared all that it changed."""

import operator
from collections.abc import Iterator, Mapping, Sequence

from events.timelines import CanonClosed, Changes, ClockCorrected, Restored, Retconned
from ledger.audit.chain import failure
from ledger.audit.structure import changes_of
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from replays.changes import Stretch, changes_between
from replays.draft import used_by


def check_succession(
    listing: Listing, timelines: Mapping[str, Timeline], old_key: bytes, new: Timeline, retcon: Retconned
) -> None:
    """`new` ends just before its retcon, and `old_key` is the key in force as the canon before it closed."""
    old = timelines[list(listing.reigns)[listing.reign_number(new.name) - 1]]
    position, closed = new.end + 1, old.record(old.end).event()
    if retcon.replaces != old.head() or not (isinstance(retcon, Restored) or _descends(listing, new, old)):
        raise failure(position, f"a retcon of {old.name} as it ends at position {old.end}", "one of another history")
    if not isinstance(closed, CanonClosed) or (closed.successor, closed.reason) != (new.name, retcon.reason):
        raise failure(position, f"{old.name} to have been closed for this retcon", "that it was not")
    if retcon.public_key != old_key:
        raise failure(position, "the key in force to carry over", "another key")
    if isinstance(retcon, Restored):
        _check_restoration(listing, timelines, old, new, retcon)
    elif isinstance(retcon, ClockCorrected):
        _check_declared(old, new, changes_of(old, new, operator.ge), Changes())
        _check_declared(old, new, Changes(), retcon.changes)
    else:
        _check_declared(old, new, changes_of(old, new, operator.eq), retcon.changes)
        _check_insertions(listing, new, retcon.changes)


def _descends(listing: Listing, timeline: Timeline, ancestor: Timeline) -> bool:
    return ancestor.name in (each.name for each in listing.ancestry(timeline.name))


def _check_restoration(
    listing: Listing, timelines: Mapping[str, Timeline], old: Timeline, new: Timeline, restored: Restored
) -> None:
    """Up to the carried decisions it is a retcon of the former canon. They are a replay of the replaced one."""
    position, earlier = new.end + 1, list(listing.reigns)[: listing.reign_number(old.name)]
    former = timelines[restored.restores.timeline] if restored.restores.timeline in earlier else None
    if former is None or restored.restores != former.head() or not _descends(listing, new, former):
        raise failure(position, "a restoration of a former canon, as that closed", "one of another history")
    shared, own_end = former.shared_with(new), min(restored.carried, default=position) - 1
    if not listing.timelines[new.name].fork_position < own_end < position or new.commit_at(own_end).end != own_end:
        raise failure(position, "the carried decisions to follow the fork", "them elsewhere")
    kept = Stretch(new.commits(shared, own_end), new.place_of)
    _check_declared(
        former, new, changes_between(Stretch(former.commits(shared), former.place_of), kept), restored.edits
    )
    _check_insertions(listing, new, restored.edits)

    carried = list(new.commits(own_end))
    source = Stretch(old.commits(old.shared_with(new)), old.place_of)
    # A copy keeps its time, unless the history that it joins has already passed that.
    copies = changes_between(source, Stretch(carried, new.place_of), operator.le)
    not_copies = [*copies.inserted, *_forced_otherwise(old, new, copies.forced)]
    if tuple(each.position for each in carried if each.is_play) != restored.carried or not_copies:
        where = min(not_copies, default=position)
        raise failure(where, f"only the declared copies of decisions of {old.name}", "something else")
    ids = [each.stamp.id for each in new.commits(old.shared_with(new)) if each.is_play]
    if len(set(ids)) < len(ids):
        raise failure(position, "each decision to be played once", "one that is both restored and carried over")
    _check_declared(old, new, changes_of(old, new), restored.changes)


def _forced_otherwise(old: Timeline, new: Timeline, positions: Sequence[int]) -> Iterator[int]:
    """Those of these copies whose overrides are not what a replay keeps of the original's."""
    if not positions:
        return
    originals = {each.stamp.id: each.stamp.forced for each in old.decisions(old.shared_with(new))}
    for copy in map(new.commit_at, positions):
        if copy.stamp.forced != used_by(copy.rolls(), originals.get(copy.stamp.id)):
            yield copy.position


def _check_declared(old: Timeline, new: Timeline, actual: Changes, declared: Changes) -> None:
    if actual != declared:
        raise _undeclared(old, new.end + 1, actual, declared)
    for dropped in (at for at in actual.dropped if old.commit_at(at).is_binding):
        expected = f"the binding decision at position {dropped} of {old.name} to carry over"
        raise failure(new.end + 1, expected, "it dropped")


def _check_insertions(listing: Listing, new: Timeline, changes: Changes) -> None:
    """A decision from canon has dice that are proved, so no edit may pass for one."""
    for inserted in changes.inserted:
        origin = new.commit_at(inserted).stamp.origin
        if origin and listing.on_canon(origin):
            raise failure(inserted, "an inserted decision", f"one that claims to come from {origin.timeline}")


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
