"""Checking that each decision had the right dice, and that the rules give the recorded outcomes."""

from collections.abc import Sequence
from itertools import zip_longest

from events.base import Decision, Event, Rolling
from events.campaign import IssueResolved
from events.commits import Commit
from events.dice import Rolled
from events.errors import Refusal
from ledger.audit.chain import failure
from ledger.dice.keyed import commitment_of, stir_of
from ledger.dice.sources import FindSeed, dice_for
from ledger.rules.decide import decide
from ledger.rules.games import turn_stirring
from projections.beacon import with_beacon
from projections.glossary import Glossary
from projections.state import State
from projections.summaries import summary


def check_draw(state: State, commit: Commit, decision: Rolling, public: set[bytes]) -> None:
    """Checks a decision's commitment, seeds and stir.

    A replayed decision keeps its draw, which is checked where it was first recorded.
    """
    position, draw, first = commit.position, decision.draw, commit.stamp.origin is None
    if first and draw.commitment != state.commitment.digest:
        raise failure(position, f"the commitment {state.commitment.digest.hex()}", draw.commitment.hex())
    if first and draw.commitment in public:
        raise failure(position, "dice from a seed that was still secret", "one that was already revealed")
    if not isinstance(decision, IssueResolved):
        return
    revealed = [commitment_of(seed) for seed in decision.seeds]
    if draw.commitment not in revealed or draw.typed:
        if draw.typed:
            found = "typed dice"
        elif revealed:
            found = f"a seed for {revealed[0].hex()}"
        else:
            found = "no seed"
        raise failure(position, f"the seed for the commitment {draw.commitment.hex()}", found)
    if first and not set(revealed) <= {each.digest for each in state.unrevealed}:
        raise failure(position, "only seeds that were committed", "another")
    if first and draw.stir != (stir := with_beacon(stir_of(turn_stirring().texts(state)), decision.beacon)):
        raise failure(position, f"the stir {stir} of this issue's orders", f"{draw.stir:.80}")


def check_outcomes(
    state: State, commit: Commit, decision: Decision, recorded: Sequence[Event | None], find_seed: FindSeed
) -> None:
    try:
        expected = decide(state, decision, dice_for(find_seed, decision, commit.stamp.forced, commit.rolls))
    except Refusal as refusal:
        if commit.stamp.refused and not recorded:
            return
        raise failure(commit.position, "a decision that the rules allow", f"that {refusal.message}") from refusal
    except (LookupError, ValueError, ArithmeticError) as error:
        raise failure(
            commit.position, "a decision that the rules can play", f"a {decision.kind} that they cannot"
        ) from error
    if commit.stamp.refused:
        raise failure(commit.position, "a conflict to hold a decision that the rules refuse", "one that they allow")
    for step, (ours, theirs) in enumerate(zip_longest(expected, recorded), 1):
        if ours != theirs:
            raise failure(commit.position + step, *_in_words(state, expected[:step], ours, theirs))


def check_faces(commit: Commit, decision: Decision, recorded: Sequence[Event | None], find_seed: FindSeed) -> None:
    """Checks only the dice, for when the rules cannot be run because an earlier decision of the issue is withheld."""
    dice = dice_for(find_seed, decision, commit.stamp.forced, commit.rolls)
    for step, roll in enumerate(recorded, 1):
        if isinstance(roll, Rolled):
            try:
                thrown = dice.throw(roll.address, roll.sides) if min(roll.sides, default=0) > 0 else None
            except Refusal:
                thrown = None
            if thrown != (roll.faces, roll.source):
                raise failure(commit.position + step, f"the faces {thrown and thrown[0]}", str(roll.faces))


def _in_words(state: State, so_far: Sequence[Event], ours: Event | None, theirs: Event | None) -> tuple[str, str]:
    name = Glossary(state)
    for event in so_far:
        name.learn(event)
    expected, found = (f'"{summary(each, name)}"' if each else "no more outcomes" for each in (ours, theirs))
    return (expected, found) if expected != found else (f"{ours!r:.400}", f"{theirs!r:.400}")
