"""Replaying turns in memory, beside deriving their dice alone."""

import hmac
from functools import partial

from events.campaign import IssueResolved
from events.dice import Forcing
from ledger import Campaign
from ledger.dice.keyed import KeyedDice, dice_key
from ledger.dice.sources import dice_for, seed_of
from ledger.rules.decide import decide
from replays.draft import Draft
from replays.rerun import Replayer
from tests.benchmarks.measuring import interleaved
from tests.internals import timeline_of

RUNS = 15


def no_seed(_commitment, _issue):
    return None


def plain_faces(key, address, sides):
    return tuple(
        1 + int.from_bytes(hmac.digest(key, f"{address}#{index}".encode(), "sha256")) % size
        for index, size in enumerate(sides)
    )


def measure(ledger):
    """The figures of (a whole replay, the rules and dice alone, the dice alone, plain dice), each over every turn.

    Plain dice take one `hmac.digest` for each face. They are a yardstick that stays the same as ours get faster.
    """
    with Campaign.open(ledger.path) as campaign:
        line = timeline_of(campaign)
        turns = [commit for commit in line.commits() if isinstance(commit.decision(), IssueResolved)]
        befores = [(line.state(turn.position - 1), line.record(turn.position - 1)) for turn in turns]
        replayer = Replayer(decide, partial(dice_for, no_seed), line.place_of, 0)
    drafts = [[Draft("replay", state.copy(), last) for state, last in befores] for _ in range(RUNS)]
    decisions, rolls = [turn.decision() for turn in turns], [turn.rolls() for turn in turns]

    def replay(run):
        for draft, turn in zip(drafts[run], turns, strict=True):
            replayer.rerun(draft, turn, Forcing())

    def rules(_run):
        for (state, _), decision in zip(befores, decisions, strict=True):
            decide(state, decision, dice_for(no_seed, decision, None, list))

    def dice(_run):
        for decision, own in zip(decisions, rolls, strict=True):
            keyed = KeyedDice(dice_key(seed_of(decision, no_seed), decision.draw.stir))
            for roll in own:
                keyed.throw(roll.address, roll.sides)

    def plain_dice(_run):
        for decision, own in zip(decisions, rolls, strict=True):
            key = dice_key(seed_of(decision, no_seed), decision.draw.stir)
            for roll in own:
                plain_faces(key, roll.address, roll.sides)

    figures = interleaved(RUNS, replay, rules, dice, plain_dice)
    for draft, turn in zip(drafts[0], turns, strict=True):
        assert [each.body for each in draft.commits[0].outcomes] == [each.body for each in turn.outcomes]
    return figures
