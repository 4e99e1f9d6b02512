"""Running recorded decisions again, on a history that may differ."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from events.base import Decision
from events.commits import Commit
from events.dice import Forcing
from events.errors import LedgerError, Refusal
from events.records import Refused, Stamp
from events.timelines import Edits, Place
from projections.state import State
from replays.protocols import Decide, DiceFor, Replayed


class Insertion(NamedTuple):
    """A new decision, made from the state that the replay has reached just before the source's `position`.

    It takes the place of the source's decisions at the positions in `replaced`, which the edits must drop.
    """

    position: int
    id: bytes
    make: Callable[[State], Decision]
    replaced: tuple[int, ...] = ()


class Replayer(NamedTuple):
    """Runs recorded decisions through the rules again.

    `place_of` says where the source holds a position, and `recorded` is the time now.
    """

    decide: Decide
    dice_for: DiceFor
    place_of: Callable[[int], Place]
    recorded: int

    def replay(
        self, draft: Replayed, source: Iterable[Commit], edits: Edits, insertions: Sequence[Insertion] = ()
    ) -> None:
        waiting = sorted(insertions, key=lambda insertion: insertion.position)
        for commit in source:
            while waiting and waiting[0].position <= commit.position:
                self._insert(draft, waiting.pop(0))
            if commit.is_play and commit.position not in edits.dropped:
                self.rerun(draft, commit, edits.forced)
        for insertion in waiting:
            self._insert(draft, insertion)

    def rerun(self, draft: Replayed, commit: Commit, forcing: Forcing) -> None:
        """Runs one recorded decision again.

        If the rules now refuse it, it becomes a conflict, which a later replay tries again.
        """
        try:
            self.rerun_or_refuse(draft, commit, forcing)
        except Refusal as refusal:
            stamp = Stamp(commit.stamp.id, self.recorded, 0, self._origin(commit), commit.stamp.forced)
            refused = Refused(commit.record.body_kind(), refusal.message)
            draft.add_conflict(refused, commit.record.body, stamp, commit.header.happened)

    def rerun_or_refuse(self, draft: Replayed, commit: Commit, forcing: Forcing) -> None:
        """As `rerun`, but a `Refusal` is raised, and leaves the draft as it was."""
        if (decision := commit.decision()) is None:
            raise LedgerError(
                f"the decision at position {commit.position} is withheld from this copy",
                "wait until its issue is resolved, or use --at with an earlier point",
            )
        forcing = (commit.stamp.forced or Forcing()).then(forcing)
        outcomes = self.decide(draft.state, decision, self.dice_for(decision, forcing, commit.rolls))
        stamp = Stamp(commit.stamp.id, self.recorded, len(outcomes), self._origin(commit), forcing)
        draft.add(decision, outcomes, stamp, commit.header.happened, commit.record)

    def _origin(self, commit: Commit) -> Place:
        return commit.stamp.origin or self.place_of(commit.position)

    def _insert(self, draft: Replayed, insertion: Insertion) -> None:
        decision = insertion.make(draft.state)
        outcomes = self.decide(draft.state, decision, self.dice_for(decision, None, list))
        draft.add(decision, outcomes, Stamp(insertion.id, self.recorded, len(outcomes)), draft.happened)
