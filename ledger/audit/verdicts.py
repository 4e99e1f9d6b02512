"""Whether a roll is proved. The rolls of one commit share their evidence, so it is gathered once."""

from functools import cache, partial
from typing import Literal, NamedTuple

from events.base import Rolling
from events.campaign import IssueResolved
from events.commits import Commit
from events.dice import Rolled
from events.errors import Damage
from events.records import Record
from ledger.audit.locks import beacon_of, doubts_about_turn
from ledger.audit.provenance import Provenance, SeedBook, original_of, provenance
from ledger.audit.reigns import Reigns
from ledger.dice.keyed import KeyedDice, dice_key, stir_of
from ledger.dice.quicknet import is_forged
from ledger.dice.sources import seed_of
from ledger.rules.games import turn_stirring
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.beacon import with_beacon
from projections.state import State

Verdict = Literal["proved", "pending", "unprovable", "failed"]


class Evidence(NamedTuple):
    """What is known of one commit's dice.

    `texts` are the orders that stirred a turn on canon. `first_rolls` are a replayed decision's, as first played.
    """

    commit: Commit
    decision: Rolling
    original: Timeline | None
    provenance: Provenance
    seed: bytes | None
    texts: list[str] | None
    is_stirred_wrongly: bool
    first_rolls: set[tuple[str, tuple[int, ...]]] | None

    def is_afterthought(self, roll: Rolled) -> bool:
        """Whether only a later edit to history brought the roll about."""
        return self.first_rolls is not None and (roll.address, roll.sides) not in self.first_rolls


class Examiner:
    """Gathers the evidence for rolls, and gives their verdicts. `state` is the state at the end of `timeline`."""

    def __init__(self, store: Store, listing: Listing, timeline: Timeline, book: SeedBook, state: State) -> None:
        self._store, self._listing, self._timeline, self._book, self._state = store, listing, timeline, book, state
        self._doubts = cache(partial(doubts_about_turn, Reigns(store, listing)))
        self._origins: dict[tuple[str | None, int, bytes, bool], Provenance] = {}

    def evidence(self, commit: Commit, roll: Record) -> Evidence:
        """The evidence for every roll of the commit. Any damage is reported at `roll`."""
        if not isinstance(decision := commit.decision(), Rolling):
            raise roll.damaged(Damage("expected a roll to follow a decision that has dice"))
        original = original_of(self._store, self._listing, self._timeline, commit)
        is_turn = isinstance(decision, IssueResolved)
        texts = sorted(turn_stirring().texts(original.state(original.end - 1))) if original and is_turn else None
        key = (original.name if original else None, decision.issue, decision.draw.commitment, is_turn)
        if key not in self._origins:
            self._origins[key] = provenance(self._listing, original, decision)
        first = original.commit_at(original.end).rolls() if original and commit.stamp.origin else None
        return Evidence(
            commit,
            decision,
            original,
            self._origins[key],
            seed_of(decision, self._book.find),
            texts,
            texts is not None and with_beacon(stir_of(texts), beacon_of(decision)) != decision.draw.stir,
            None if first is None else {(each.address, each.sides) for each in first},
        )

    def verdict(self, roll: Rolled, evidence: Evidence) -> tuple[Verdict, str]:
        """The verdict on a roll, and the reason for it."""
        verdict, why = _failure(roll, evidence) or _standing(roll, evidence, self._state)
        if verdict == "proved" and evidence.is_afterthought(roll):
            why += (
                f". But this roll was not made when issue {evidence.decision.issue} was first played. It comes of a"
                f" later edit to history, on {self._timeline.name}, made when its faces could be foreseen"
            )
        if isinstance(evidence.decision, IssueResolved):
            why += "".join(f". But {doubt}" for doubt in self._doubts(evidence.decision.issue))
        return verdict, why


def _failure(roll: Rolled, evidence: Evidence) -> tuple[Verdict, str] | None:
    draw, seed = evidence.decision.draw, evidence.seed
    if isinstance(evidence.decision, IssueResolved) and seed is None:
        return "failed", "no seed that was revealed matches the commitment"
    if (beacon := beacon_of(evidence.decision)) and is_forged(beacon):
        return "failed", f"the signature of round {beacon.round} is not the beacon's"
    if evidence.is_stirred_wrongly:
        return "failed", "the stir is not that of the orders"
    if (roll.source == "typed" and not draw.typed) or (roll.source == "forced" and not evidence.commit.stamp.forced):
        return "failed", f"it claims to be {roll.source}, and its decision says nothing of that"
    if seed and roll.source == "derived":
        faces, _ = KeyedDice(dice_key(seed, draw.stir)).throw(roll.address, [max(1, n) for n in roll.sides])
        if faces != roll.faces:
            return "failed", f"the seed gives {' '.join(map(str, faces))}, which is not what was recorded"
    return None


def _standing(roll: Rolled, evidence: Evidence, state: State) -> tuple[Verdict, str]:
    if roll.source == "typed":
        return "unprovable", "these were real dice, typed in by hand, so only those who saw them can vouch"
    if roll.source == "forced":
        return "unprovable", "its faces were forced by a What If?, and do not come from the seed"
    if flaw := evidence.provenance.flaw:
        return "unprovable", flaw
    if evidence.seed:
        return "proved", "the seed was committed in time, and it gives exactly these faces"
    if any(each.digest == evidence.decision.draw.commitment for each in state.unrevealed):
        return "pending", f"the seed stays secret until issue {state.issue} is resolved"
    return "unprovable", "its seed was lost with the referee's old key"
