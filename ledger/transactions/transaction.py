"""A transaction: new decisions at the end of a timeline, not yet stored.

It supplies what `decide` may not reach for: time, chance and the key.
"""

import secrets
from datetime import datetime

from events import limits
from events.base import Decision, Draw, Event
from events.campaign import Commitment, SeedCommitted
from events.codec import decode, encode, from_plain, to_plain
from events.commits import Commit
from events.errors import LedgerError
from events.records import Stamp, from_ticks, to_ticks
from events.timelines import Head
from ledger.dice.sources import dice_for
from ledger.keys import Key
from ledger.rules.decide import decide
from ledger.rules.locks import is_allowed_while_locked
from projections.glossary import Glossary
from projections.log import LogEntry, entries
from projections.state import State
from replays.draft import Draft


def new_id() -> bytes:
    return secrets.token_bytes(16)


def new_commitment(key: Key, chosen_secret: bool, timeline: str, issue: int, count: int) -> Commitment:
    """A commitment to a new seed.

    With a chosen secret the nonce is no secret either, so that the same input gives the same dice.
    """
    return key.commit(f"{timeline}/{issue}/{count}".encode() if chosen_secret else new_id())


class Transaction:
    def __init__(self, draft: Draft, key: Key, recorded: datetime, is_canon: bool) -> None:
        self.draft, self.key, self.recorded, self.is_canon = draft, key, recorded, is_canon
        self.was_locked = is_canon and draft.state.lock is not None
        self.private: list[tuple[str, Event]] = []

    @property
    def state(self) -> State:
        return self.draft.state

    @property
    def issue(self) -> int:
        return self.draft.state.issue

    @property
    def now(self) -> datetime:
        """The time in the game.

        On a side timeline the clock stands still, so that an edit to the past stays in the past.
        """
        return self.recorded if self.is_canon else from_ticks(self.draft.happened)

    def head(self) -> Head:
        return Head(self.draft.timeline, self.draft.position, self.draft.hash)

    def make(self, decision: Decision, id: bytes | None = None) -> Commit:
        decision = as_stored(decision)
        outcomes = decide(self.state, decision, dice_for(self.seed, decision, None, list))
        if self.is_canon and self.state.lock and not is_allowed_while_locked(type(decision), outcomes):
            raise LedgerError(
                f"issue {self.issue} is locked, so it takes only late orders, stories and disputes",
                "run campaign issue resolve first. Or campaign undo voids the lock, and the players will be told so",
            )
        stamp = Stamp(id or new_id(), to_ticks(self.recorded), len(outcomes))
        return self.draft.add(decision, outcomes, stamp, to_ticks(self.now))

    def logged(self, decision: Decision) -> list[LogEntry]:
        """Makes a decision, and says what came of it."""
        commit = self.make(decision)
        return entries([commit.record, *commit.outcomes], Glossary(self.state))

    def draw(self, stir: str, typed: tuple[int, ...] = ()) -> Draw:
        """The commitment, stir and typed faces for a decision that rolls.

        A side timeline gets a seed of its own, so that it cannot foretell canon's dice.
        """
        if not self.is_canon and not typed:
            self.commit_seed()
        return Draw(self.state.commitment.digest, stir, typed)

    def commit_seed(self, commitment: Commitment | None = None) -> None:
        commitment = commitment or self.commitment(self.issue, self.state.later_seeds + 1)
        self.make(SeedCommitted(commitment, issue=self.issue))

    def commitment(self, issue: int, count: int = 0) -> Commitment:
        return new_commitment(self.key, self.state.chosen_secret, self.draft.timeline, issue, count)

    def seed(self, digest: bytes, _issue: int = 0) -> bytes | None:
        return self.key.seed_among(self.state.unrevealed, digest)


def as_stored(decision: Decision) -> Decision:
    """The decision as it will read back from storage, so that nothing is written that cannot be read."""
    try:
        body = encode(from_plain(to_plain(decision), type(decision)))
    except (ValueError, TypeError, OverflowError) as error:
        cause = str(error).replace("`", "").replace("$.", "")
        raise LedgerError(f"this cannot be recorded: {cause}", "keep to the limits in the guide") from error
    if len(body) > limits.DECISION_BYTES:
        raise LedgerError(f"this is past the limit of {limits.DECISION_BYTES:,} bytes in one event", "shorten it")
    return decode(body, type(decision))
