"""Checking a whole campaign, in one pass over each stream. It trusts no snapshot and no index."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from events.base import Decision, Event, Rolling, Secret
from events.campaign import Beacon, IssueResolved, KeyChanged
from events.codec import encode
from events.commits import Commit, commits
from events.dice import Rolled
from events.errors import Damage
from events.records import NO_HASH, Record
from events.timelines import Place, Retconned
from ledger.audit.chain import Chain, failure
from ledger.audit.locks import check_lock, check_signature
from ledger.audit.provenance import SeedBook
from ledger.audit.rulecheck import check_draw, check_faces, check_outcomes
from ledger.audit.structure import check_key_change, check_place
from ledger.audit.succession import check_succession
from ledger.dice.keyed import commitment_of
from ledger.dice.sources import seed_of
from ledger.store import snapshots
from ledger.store.export import Progress
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.evolve import apply
from projections.state import State

_REBUILD = "history itself is not at fault; campaign verify --drop-snapshots throws the snapshots away"


class Reached(NamedTuple):
    """What has been established up to a position. `withheld` is the first secret that this copy lacks."""

    state: State
    hash: bytes
    happened: int
    withheld: int | None


class Verifier:
    """Checks every timeline, and raises `Damage` at the first bad position.

    Afterwards `counts` says what was checked.
    """

    def __init__(self, store: Store, listing: Listing, progress: Progress) -> None:
        self.store, self.listing, self._progress = store, listing, progress
        self.counts: Counter[str] = Counter()
        self.beacons: set[Beacon] = set()
        self.keys: set[bytes] = set()
        self.timelines = {
            name: store.timeline(listing, name)
            for name in listing.timelines
            if not store.export or name in listing.reigns or store.last_position(name)
        }
        self._total = sum(line.end - line.segments[-1].after for line in self.timelines.values())
        # Each fork begins from what its parent had reached, so no shared event is checked twice.
        self._forks: dict[Place, Reached | None] = {_fork_of(line): None for line in self.timelines.values()}
        self._revealed_on_canon: set[bytes] = set()
        self.final_keys: dict[str, bytes] = {}

    def run(self) -> None:
        for timeline in self.timelines.values():
            try:
                _Pass(self, timeline, self._start_of(timeline)).run()
            except Damage as damage:
                where = f"timeline {timeline.name}, " if len(self.timelines) > 1 else ""
                raise Damage(where + damage.message, damage.hint) from damage

    def _start_of(self, timeline: Timeline) -> Reached:
        if len(timeline.segments) == 1:
            Chain().follow(timeline.record(1))
            return Reached(timeline.first_state(), NO_HASH, 0, None)
        fork = _fork_of(timeline)
        if (reached := self._forks[fork]) is None:
            raise failure(fork.position, "the end of a commit to fork from", "none")
        return reached._replace(state=reached.state.copy())

    def passed(self, place: Place, reached: Reached, events: int) -> None:
        if place in self._forks:
            self._forks[place] = reached._replace(state=reached.state.copy())
        self.keys.add(reached.state.public_key)
        self.final_keys[place.timeline] = reached.state.public_key
        self.counts["events"] += events
        self._progress(self.counts["events"], self._total)

    def public_seeds(self, place: Place) -> set[bytes]:
        """The commitments of the seeds that canon has revealed, for play on canon to be checked against."""
        return self._revealed_on_canon if self.listing.on_canon(place) else set()


def _fork_of(timeline: Timeline) -> Place:
    owner = timeline.segments[-2:][0]
    return Place(owner.timeline, timeline.segments[-1].after)


class _Pass:
    """The check of one timeline's own stream."""

    def __init__(self, verifier: Verifier, timeline: Timeline, start: Reached) -> None:
        self._verifier, self._timeline, self._listing = verifier, timeline, verifier.listing
        self._state, self._withheld, self._chain = (
            start.state,
            start.withheld,
            Chain(start.hash, start.happened),
        )
        canons = (verifier.timelines[name] for name in reversed(self._listing.reigns))
        self._book = SeedBook(timeline, canons, self._listing)
        self._snapshots = snapshots.earliest_first(verifier.store.database, timeline.name)
        self._take_next_snapshot()

    def _take_next_snapshot(self) -> None:
        self._snapshot = snapshot = next(self._snapshots, None)
        # One whose position is no number is checked at once, and fails.
        self._next_snapshot_at = snapshot.position if snapshot and isinstance(snapshot.position, int) else 0

    def run(self) -> None:
        previous = self._chain.hash
        for commit in commits(map(self._chain.follow, self._timeline.records(self._timeline.segments[-1].after))):
            self._check(commit, previous)
            previous, place = self._chain.hash, Place(self._timeline.name, commit.end)
            reached = Reached(self._state, previous, self._chain.happened, self._withheld)
            self._verifier.passed(place, reached, 1 + len(commit.outcomes))
        if self._snapshot and self._timeline.end == self._verifier.store.last_position(self._timeline.name):
            found = "a snapshot of one, so history may have been cut short"
            raise failure(self._snapshot.position, "no event here", found, "compare with a seal or a backup")

    def _check(self, commit: Commit, previous_hash: bytes) -> None:
        self._chain.check_headers(commit, self._state.issue)
        decision, outcomes = commit.decision(), [record.event() for record in commit.outcomes]
        check_place(self._listing, self._timeline, commit, decision)
        if commit.stamp.origin is None:
            on_canon = self._listing.on_canon(Place(self._timeline.name, commit.position))
            check_lock(self._state, commit, decision, outcomes, on_canon)
        if decision is None:
            self._note_withheld(commit.record)
        else:
            self._check_decision(commit, decision, outcomes, previous_hash)
        first = None if commit.stamp.refused else decision
        for record, event in zip((commit.record, *commit.outcomes), (first, *outcomes), strict=True):
            apply(self._state, record, event)
            if record.position >= self._next_snapshot_at:
                self._check_snapshot(record)
        if self._withheld and self._state.issue != commit.header.issue:
            raise failure(commit.position, "only a resolution to open an issue", commit.record.kind)

    def _note_withheld(self, record: Record) -> None:
        if not issubclass(record.body_type(), Secret):
            raise failure(record.position, f"the body of a {record.kind}, which is never secret", "it withheld")
        self._withheld = self._withheld or record.position
        self._verifier.counts["withheld"] += 1

    def _check_decision(
        self, commit: Commit, decision: Decision, outcomes: list[Event | None], previous_hash: bytes
    ) -> None:
        verifier, counts = self._verifier, self._verifier.counts
        if self._withheld and isinstance(decision, IssueResolved) and not commit.stamp.refused:
            raise failure(self._withheld, f"every body of the resolved issue {decision.issue}", "one withheld")
        if isinstance(decision, Rolling) and not commit.stamp.refused:
            public = verifier.public_seeds(Place(self._timeline.name, commit.position))
            check_draw(self._state, commit, decision, public)
            counts.update(self._how_checked(decision, outcomes))
            if isinstance(decision, IssueResolved):
                public.update(map(commitment_of, decision.seeds))
                counts["resolutions"] += 1
                if decision.beacon:
                    check_signature(commit.position, decision.beacon)
                    verifier.beacons.add(decision.beacon)
        if self._withheld:
            check_faces(commit, decision, outcomes, self._book.find)
        else:
            check_outcomes(self._state, commit, decision, outcomes, self._book.find)
            counts["decisions"] += 1
        if isinstance(decision, KeyChanged):
            check_key_change(self._state, previous_hash, commit.position, decision)
        if isinstance(decision, Retconned):
            old = list(self._listing.reigns)[self._listing.reign_number(self._timeline.name) - 1]
            new = verifier.store.timeline_upto(self._listing, self._timeline.name, commit.position - 1)
            check_succession(self._listing, verifier.timelines, verifier.final_keys.get(old, b""), new, decision)

    def _how_checked(self, decision: Rolling, outcomes: list[Event | None]) -> Iterator[str]:
        derived = "derived" if decision.draw.typed or seed_of(decision, self._book.find) else "unrevealed"
        return (derived if roll.source == "derived" else roll.source for roll in outcomes if isinstance(roll, Rolled))

    def _check_snapshot(self, record: Record) -> None:
        if (snapshot := self._snapshot) is None:
            return
        if not (
            snapshot.position == record.position and snapshot.fits(record) and snapshot.state == encode(self._state)
        ):
            raise failure(record.position, "a snapshot of the state that history gives", "one that disagrees", _REBUILD)
        self._verifier.counts["snapshots"] += 1
        self._take_next_snapshot()
