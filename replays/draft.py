"""Commits that extend a timeline, held in memory until they are stored all at once."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events.base import Decision, Outcome
from events.campaign import IssueOpened
from events.codec import encode
from events.commits import Commit
from events.dice import Forcing, Rolled
from events.kinds import stored_name
from events.records import CONFLICT, NO_HASH, Header, Record, Refused, Stamp, link_commit
from events.timelines import Head
from projections.evolve import evolve
from projections.state import State
from replays.packed import PackedRecords

# Past this many events, a draft packs its outcomes. That takes a little time, and saves much memory.
MOST_UNPACKED = 30_000


class Draft:
    """New commits for a timeline, not yet stored.

    The draft owns `state`, and keeps it up to date. `checkpoints` holds the state as each issue opened.
    """

    def __init__(self, timeline: str, state: State, last: Record | None) -> None:
        self.timeline, self.state = timeline, state
        self.position = last.position if last else 0
        self.hash = last.hash if last else NO_HASH
        self.happened = last.header().happened if last else 0
        # Where the timeline ended as the draft began.
        self.base = Head(timeline, self.position, self.hash)
        self.commits: list[Commit] = []
        self.checkpoints: list[tuple[Record, bytes]] = []

    def records(self) -> Iterator[Record]:
        return (record for commit in self.commits for record in (commit.record, *commit.outcomes))

    def add(
        self,
        decision: Decision,
        outcomes: Sequence[Outcome],
        stamp: Stamp,
        happened: int,
        original: Record | None = None,
    ) -> Commit:
        """Appends a commit, and applies it to the state.

        A replay passes the `original` record, so that the decision keeps its stored bytes and therefore its version.
        """
        stamp = replace(stamp, outcomes=len(outcomes), forced=used_by(outcomes, stamp.forced))
        kind, body = (
            (original.body_kind(), original.body) if original else (stored_name(type(decision)), encode(decision))
        )
        commit = self._link(kind, body, outcomes, stamp, happened)
        for event in (decision, *outcomes):
            evolve(self.state, event)
        if outcomes and isinstance(outcomes[-1], IssueOpened):
            self.checkpoints.append((commit.outcomes[-1], encode(self.state)))
        return commit

    def add_conflict(self, refused: Refused, body: bytes, stamp: Stamp, happened: int) -> Commit:
        return self._link(CONFLICT, body, (), replace(stamp, outcomes=0, refused=refused), happened)

    def checkpoint(self) -> None:
        """Asks for a snapshot of the present state."""
        self.checkpoints.append((self.last_record(), encode(self.state)))

    def last_record(self) -> Record:
        last = self.commits[-1]
        return last.outcomes[-1] if last.outcomes else last.record

    def _link(self, kind: str, body: bytes, outcomes: Sequence[Outcome], stamp: Stamp, happened: int) -> Commit:
        self.happened = max(self.happened, happened)
        header = Header(kind, self.position + 1, self.state.issue, self.happened, stamp=stamp)
        records = link_commit(self.hash, header, body, outcomes)
        self.position, self.hash = records[-1].position, records[-1].hash
        is_long = self.position - self.base.position > MOST_UNPACKED
        self.commits.append(Commit(records[0], header, stamp, PackedRecords(records[1:]) if is_long else records[1:]))
        return self.commits[-1]


def used_by(outcomes: Sequence[Outcome], forcing: Forcing | None) -> Forcing | None:
    """The overrides that touched these outcomes' rolls. A commit records only those."""
    if not forcing:
        return None
    return forcing.touching({outcome.address for outcome in outcomes if isinstance(outcome, Rolled)}) or None
