"""One roll's story, and its proof."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from events.base import Rolling
from events.commits import Commit
from events.dice import Rolled, Source, TableRollCalled
from events.ids import REFEREE
from events.records import Record, from_ticks, readable
from ledger.audit.locks import beacon_of
from ledger.audit.openssl import ShellCheck, shell_checks
from ledger.audit.provenance import SeedBook
from ledger.audit.verdicts import Examiner, Verdict
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.beacon import BeaconRound, round_shown
from projections.clock import zone_of
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary
from projections.log import Die, dice_of, mentions
from projections.summaries import modifier_reason, purpose_of, summary
from replays.impact import Ending


class Modifier(Struct, frozen=True):
    amount: int
    reason: str


class Proof(Struct, frozen=True):
    """One roll, what came of it, and the evidence for it.

    `seed` is None until it is revealed. `why` explains the verdict. `impact` is None unless asked for.
    """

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
    beacon: BeaconRound | None = None


def prove(store: Store, listing: Listing, timeline: Timeline, book: SeedBook, record: Record, roll: Rolled) -> Proof:
    commit, state = timeline.commit_at(record.position), timeline.state()
    examiner = Examiner(store, listing, timeline, book, state)
    evidence = examiner.evidence(commit, record)
    decision, published, seed = evidence.decision, evidence.provenance.published, evidence.seed
    name, draw = Glossary(timeline.state(commit.position - 1), state), decision.draw
    consequences = list(_consequences(commit, record, roll, name))
    verdict, why = examiner.verdict(roll, evidence)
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
        beacon=round_shown(beacon, state.zone) if (beacon := beacon_of(decision)) else None,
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
