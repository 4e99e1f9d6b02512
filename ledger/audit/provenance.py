"""Where a roll's seed came from, and whether that lets the roll be proved."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from events.base import Rolling
from events.campaign import IssueOpened, IssueResolved, SeedCommitted
from events.commits import Commit
from events.errors import Damage
from events.kinds import stored_names
from events.records import Record, from_ticks, readable
from events.timelines import Place
from ledger.dice.keyed import commitment_of
from ledger.rules.games import turn_stirring
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline

_COMMITTING = stored_names(IssueOpened, SeedCommitted)


class SeedBook:
    """The seeds that some timelines have revealed. A seed proves itself, by its commitment."""

    def __init__(self, timeline: Timeline, canons: Iterable[Timeline] = (), listing: Listing | None = None) -> None:
        self._timeline, self._canons, self._reigns = timeline, list(canons), listing.reigns if listing else {}
        self._last: tuple[bytes, bytes | None] = (b"", None)

    @classmethod
    def with_every_canon(cls, store: Store, listing: Listing, timeline: Timeline) -> "SeedBook":
        return cls(timeline, (store.timeline(listing, name) for name in reversed(listing.reigns)), listing)

    def find(self, commitment: bytes, issue: int) -> bytes | None:
        if self._last[0] != commitment:
            self._last = commitment, next((s for s in self._seeds(issue) if commitment_of(s) == commitment), None)
        return self._last[1]

    def _seeds(self, issue: int) -> Iterator[bytes]:
        """The seeds revealed from this issue on.

        It stops quietly at damage, which whoever reads that far will report.
        """
        with suppress(Damage):
            yield from _revealed(self._timeline, issue)
            for canon in self._canons:
                # A retcon may go back to an earlier issue, whose resolution then reveals what the old canon left.
                began = canon.record(self._reigns[canon.name]).header().issue
                yield from _revealed(canon, min(issue, began) if self._reigns[canon.name] > 1 else issue)


def _revealed(timeline: Timeline, issue: int) -> Iterator[bytes]:
    """The seeds revealed by the resolutions of that issue and those after it."""
    while True:
        end = timeline.end_of_issue(issue)
        if end and isinstance(resolution := timeline.record(timeline.commit_start(end)).event(), IssueResolved):
            yield from resolution.seeds
        if end == timeline.end:
            return
        issue = max(issue + 1, timeline.record(end + 1).header().issue)


class Provenance(NamedTuple):
    """Where a roll's seed was committed.

    `published` is the event that first held the commitment. With a `flaw`, the roll cannot be proved.
    """

    published: Record | None
    flaw: str | None


def first_place(timeline: Timeline, position: int) -> Place:
    """Where the commit that holds this position was first recorded."""
    start = timeline.commit_start(position)
    stamp = timeline.record(start).header().stamp
    return (stamp and stamp.origin) or timeline.place_of(start)


def original_of(store: Store, listing: Listing, timeline: Timeline, commit: Commit) -> Timeline | None:
    """The history that a decision was first recorded on, ending at it; None if that was not canon."""
    place = commit.stamp.origin or timeline.place_of(commit.position)
    if not listing.on_canon(place):
        return None
    original = store.timeline_upto(listing, place.timeline, place.position)
    if original.record(place.position).digest() != commit.record.digest():
        raise commit.record.damaged(Damage(f"expected a copy of position {place.position} of {place.timeline}"))
    return original


def provenance(listing: Listing, original: Timeline | None, decision: Rolling) -> Provenance:
    if original is None:
        return Provenance(None, "it was first rolled on a side timeline, with a seed that no player saw committed")
    # The issue's first commitment is the last event of the issue before.
    after = max(0, original.end_of_issue(decision.issue - 1) - 1)
    holders = [
        (first_place(original, record.position), record, isinstance(event, IssueOpened))
        for record, event in readable(original.records(after, kinds=_COMMITTING))
        if isinstance(event, IssueOpened | SeedCommitted) and event.commitment.digest == decision.draw.commitment
    ]
    on_canon = [holder for holder in holders if listing.on_canon(holder[0])]
    if not on_canon:
        return Provenance(None, "its seed was not committed on canon")
    place, record, opened_issue = on_canon[0]
    # A seed that was picked late gains nothing, if the beacon was still to stir it.
    if (
        isinstance(decision, IssueResolved)
        and not decision.beacon
        and not _in_time(listing, original, after, place, record, opened_issue)
    ):
        flaw = "its seed was committed after the last order that stirs it, so the referee could have picked it"
        return Provenance(record, flaw)
    return Provenance(record, None)


def _in_time(listing: Listing, original: Timeline, after: int, place: Place, committed: Record, opened: bool) -> bool:
    """Whether a turn's seed was committed before the last order that stirs it.

    Some order must have both arrived and been recorded after the commitment. If there are no orders, the issue's first
    seed counts as in time.
    """
    stirring = turn_stirring()
    moment, has_orders = from_ticks(committed.header().happened), False
    for record, event in readable(original.records(after, kinds=stirring.kinds)):
        if stirring.stirs(event) and listing.on_canon(own := first_place(original, record.position)):
            arrived = stirring.arrival(original.record(original.commit_start(record.position)).event()) or moment
            if listing.canon_order(own) > listing.canon_order(place) and arrived >= moment:
                return True
            has_orders = True
    return opened and not has_orders


def flaw_of_turn(store: Store, listing: Listing, timeline: Timeline, position: int) -> str | None:
    """Why no roll of the resolution that holds this position can be proved, if that is so."""
    commit = timeline.decision_at(position)
    if not isinstance(resolution := commit.decision(), IssueResolved):
        return None
    return provenance(listing, original_of(store, listing, timeline, commit), resolution).flaw
