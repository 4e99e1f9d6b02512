"""What has happened on every canon, past and present."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from events.campaign import IssueResolved
from events.errors import Damage
from events.kinds import stored_names
from events.records import Record, readable
from events.timelines import Place, Restored, Retconned
from ledger.dice.keyed import commitment_of
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline

# How the names begin of the timelines that these commands make.
UNDO, REDO = "undo", "redo"
_RESOLUTIONS = stored_names(IssueResolved)


class _Stream(NamedTuple):
    """As much of a timeline as any canon holds. Its own events follow `after`, and span these issues."""

    line: Timeline
    after: int
    issues: range


class Reigns:
    def __init__(self, store: Store, listing: Listing) -> None:
        self._store, self._listing = store, listing

    def retcon_of(self, canon: str) -> Retconned | None:
        """The event that made a timeline canon. None for the first."""
        if (position := self._listing.reigns[canon]) == 1:
            return None
        retcon = self._store.timeline_upto(self._listing, canon, position).record(position).event()
        if not isinstance(retcon, Retconned) or retcon.replaces.timeline not in self._listing.reigns:
            raise Damage(f"position {position}: expected the retcon that made {canon} canon")
        return retcon

    def is_undo(self, canon: str) -> bool:
        """Whether it became canon by taking back decisions from the one at which it forks, and doing nothing else."""
        retcon, listed = self.retcon_of(canon), self._listing.timelines[canon]
        if retcon is None or type(retcon) is not Retconned or not canon.startswith(f"{UNDO}-"):
            return False
        changes = retcon.changes
        return changes.dropped[:1] == (listed.fork_position + 1,) and not (changes.inserted or changes.forced)

    def last_undo(self) -> str | None:
        """The canon that the last undo began, unless a retcon or a redo has dealt with it since."""
        canon = self._listing.canon
        # A restored canon is as it was, with whatever undo had led to it still to be redone.
        while isinstance(retcon := self.retcon_of(canon), Restored) and self._listing.timelines[canon].parent == (
            retcon.restores.timeline
        ):
            canon = retcon.restores.timeline
        return canon if self.is_undo(canon) else None

    def public_seeds(self) -> set[bytes]:
        """The commitments whose seeds some canon has revealed."""
        records = (record for _, record in self.own_records(_RESOLUTIONS))
        resolutions = (event for _, event in readable(records) if isinstance(event, IssueResolved))
        return {commitment_of(seed) for resolution in resolutions for seed in resolution.seeds}

    def times_played(self, issue: int) -> int:
        """How many resolutions of an issue have been canon. A replay of one is the same one."""
        return len(set(self._resolutions(issue))) if len(self._listing.reigns) > 1 else 1

    def times_played_by_issue(self) -> dict[int, int]:
        """`times_played` for every resolved issue, in one pass over history."""
        ids = defaultdict(set)
        for _, record in self.own_records(_RESOLUTIONS):
            header = record.header()
            ids[header.issue].add(header.stamp and header.stamp.id)
        return {issue: len(own) for issue, own in ids.items()}

    def own_records(self, kinds: Collection[str], issue: int | None = None) -> Iterator[tuple[Timeline, Record]]:
        """The records of some kinds, each once, with the timeline that holds it. With `issue`, only that one's."""
        for line, after, issues in self._streams:
            if issue is None:
                yield from ((line, record) for record in line.records(after, kinds=kinds))
            elif issue in issues:
                start, end = max(after, line.end_of_issue(issue - 1)), line.end_of_issue(issue)
                yield from ((line, record) for record in line.records(start, end, kinds))

    def was_made_on_canon(self, line: Timeline, record: Record) -> bool:
        return self._listing.on_canon(Place(line.name, record.position))

    def _resolutions(self, issue: int) -> Iterator[bytes]:
        for line, after, issues in self._streams:
            if issue in issues and (end := line.end_of_issue(issue)) > after:
                commit = line.commit_at(end)
                if commit.record.kind in _RESOLUTIONS:
                    yield commit.stamp.id

    @cached_property
    def _streams(self) -> list[_Stream]:
        listing, store = self._listing, self._store
        ends = {name: store.last_position(name) for name in listing.reigns}
        # A canon also holds each of its ancestors up to the fork. Children are listed after their parents.
        for each in reversed(listing.timelines.values()):
            if each.parent and each.name in ends:
                ends[each.parent] = max(ends.get(each.parent, 0), min(each.fork_position, ends[each.name]))
        streams = []
        for name, end in ends.items():
            if end > (after := listing.timelines[name].fork_position):
                line = store.timeline_upto(listing, name, end)
                first, last = (line.record(at).header().issue for at in (after + 1, end))
                streams.append(_Stream(line, after, range(first, last + 1)))
        return streams


def played_again(issue: int, times: int) -> str:
    """The warning for a turn that was played more than once."""
    how_often = "twice" if times == 2 else f"{times} times"
    return f"issue {issue} was played {how_often}, so the referee could choose which result to keep"
