"""Restoring and draining Vitality, at the referee's say."""

from collections.abc import Sequence

from events.base import Outcome
from events.in_force.actions import Drained, Rested, VitalityChanged
from ledger.games.in_force.rules.lookup import character_of, company_of
from projections.handlers import Handlers
from projections.in_force.state import Cast
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(Rested)
def _rest(state: State, decision: Rested, _dice: Dice) -> Sequence[Outcome]:
    present, absent = company_of(state, decision.characters or sorted(state.of(Cast).in_play()))
    outcomes: list[Outcome] = [*absent]
    for character in present:
        if lacking := character.sheet.vitality - character.vitality:
            gain = min(lacking, decision.vitality or lacking)
            outcomes.append(VitalityChanged(character.id, gain, character.vitality + gain, "rest"))
    return outcomes


@deciders.on(Drained)
def _drain(state: State, decision: Drained, _dice: Dice) -> Sequence[Outcome]:
    character = character_of(state, decision.character)
    loss = min(decision.vitality, character.vitality)
    return [VitalityChanged(character.id, -loss, character.vitality - loss, "drain", decision.reason)] if loss else []
