"""One roll's story, and its proof."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct

from events.base import Rolling
from events.campaign import IssueResolved
from events.commits import Commit
from events.dice import Rolled, Source, TableRollCalled
from events.errors import Damage
from events.ids import REFEREE
from events.records import Record, from_ticks, readable
from ledger.audit.openssl import ShellCheck, shell_checks
from ledger.audit.provenance import SeedBook, original_of, provenance
from ledger.dice.keyed import KeyedDice, dice_key, stir_of
from ledger.dice.sources import seed_of
from ledger.rules.decide import stirring_texts
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.clock import zone_of
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary
from projections.log import Die, dice_of, mentions
from projections.state import State
from projections.summaries import modifier_reason, purpose_of, summary
from replays.impact import Ending

Verdict = Literal["proved", "pending", "unprovable", "failed"]


class Modifier(Struct, frozen=True):
    amount: int
    reason: str


class Proof(Struct, frozen=True):
    """`seed` is None until it is revealed. `why` explains the verdict. `impact` is None unless asked for."""

    address: str
    position: int
    issue: int
    by: str
    purpose: str
    dice: list[Die]
    modifiers: list[Modifier]
    total: int
    needs: int | None
    low_wins: bool
    passed: bool | None
    consequences: list[str]
    source: Source
    commitment: str
    committed_at: datetime | None
    seed: str | None
    stir: str
    verdict: Verdict
    why: str
    openssl: list[ShellCheck]
    disputes: list[Dispute]
    impact: list[Ending] | None = None


def prove(store: Store, listing: Listing, timeline: Timeline, book: SeedBook, record: Record, roll: Rolled) -> Proof:
    commit, state = timeline.commit_at(record.position), timeline.state()
    if not isinstance(decision := commit.decision(), Rolling):
        raise record.damaged(Damage("expected a roll to follow a decision that has dice"))
    name = Glossary(timeline.state(commit.position - 1), state)
    consequences = list(_consequences(commit, record, roll, name))
    original = original_of(store, listing, timeline, commit)
    published, flaw = provenance(listing, original, decision)
    seed, draw = seed_of(decision, book.find), decision.draw
    verdict, why = _failure(roll, commit, decision, seed, original) or _standing(roll, decision, seed, flaw, state)
    if verdict == "proved" and original and commit.stamp.origin and not _was_rolled(original, roll):
        why += (
            f". But this roll was not made when issue {decision.issue} was first played. It comes of a later edit"
            f" to history, on {timeline.name}, made when its faces could be foreseen"
        )
    challenges = disputes(readable(timeline.records(commit.position, kinds=DISPUTE_KINDS)), name)
    return Proof(
        roll.address,
        record.position,
        commit.header.issue,
        name(roll.by),
        _purpose(roll, decision),
        dice_of(roll),
        [Modifier(amount, modifier_reason(roll, code)) for code, amount in roll.modifiers],
        roll.total,
        roll.needs,
        roll.low_wins,
        None if roll.needs is None else roll.passed,
        consequences,
        roll.source,
        draw.commitment.hex(),
        from_ticks(published.header().happened).astimezone(zone_of(state.zone)) if published else None,
        seed.hex() if seed else None,
        draw.stir,
        verdict,
        why,
        list(shell_checks(roll, draw.commitment, seed, draw.stir)) if seed and roll.source == "derived" else [],
        [dispute for dispute in challenges if dispute.address == roll.address],
    )


def _was_rolled(original: Timeline, roll: Rolled) -> bool:
    return any(
        (each.address, each.sides) == (roll.address, roll.sides) for each in original.commit_at(original.end).rolls()
    )


def _purpose(roll: Rolled, decision: Rolling) -> str:
    if not isinstance(decision, TableRollCalled):
        return purpose_of(roll)
    return f"{decision.formula.text} {purpose_of(roll)}" + (f", for {decision.purpose}" if decision.purpose else "")


def _consequences(commit: Commit, record: Record, roll: Rolled, name: Glossary) -> Iterator[str]:
    """The next thing that happens to the roller, and how any fight that the roll is part of ends."""
    waiting = True
    for later, event in readable(commit.outcomes):
        name.learn(event)
        if later.position > record.position and not isinstance(event, Rolled):
            own = roll.by == REFEREE or (getattr(event, "hero", roll.by) == roll.by and mentions(event, {roll.by}))
            if (waiting and own) or roll.address.startswith(f"{getattr(event, 'scene', '')}/"):
                waiting &= not own
                yield summary(event, name)


def _failure(
    roll: Rolled, commit: Commit, decision: Rolling, seed: bytes | None, original: Timeline | None
) -> tuple[Verdict, str] | None:
    if isinstance(decision, IssueResolved):
        if seed is None:
            return "failed", "no seed that was revealed matches the commitment"
        if original and decision.draw.stir != stir_of(stirring_texts(original.state(original.end - 1))):
            return "failed", "the stir is not that of the orders"
    if (roll.source == "typed" and not decision.draw.typed) or (roll.source == "forced" and not commit.stamp.forced):
        return "failed", f"it claims to be {roll.source}, and its decision says nothing of that"
    if seed and roll.source == "derived":
        faces, _ = KeyedDice(dice_key(seed, decision.draw.stir)).throw(roll.address, [max(1, n) for n in roll.sides])
        if faces != roll.faces:
            return "failed", f"the seed gives {' '.join(map(str, faces))}, which is not what was recorded"
    return None


def _standing(
    roll: Rolled, decision: Rolling, seed: bytes | None, flaw: str | None, state: State
) -> tuple[Verdict, str]:
    if roll.source == "typed":
        return "unprovable", "these were real dice, typed in by hand, so only those who saw them can vouch"
    if roll.source == "forced":
        return "unprovable", "its faces were forced by a What If?, and do not come from the seed"
    if flaw:
        return "unprovable", flaw
    if seed:
        return "proved", "the seed was committed in time, and it gives exactly these faces"
    if any(each.digest == decision.draw.commitment for each in state.unrevealed):
        return "pending", f"the seed stays secret until issue {state.issue} is resolved"
    return "unprovable", "its seed was lost with the referee's old key"
