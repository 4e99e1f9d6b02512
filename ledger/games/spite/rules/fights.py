"""A fight's start and end, and the actions that come before each roll."""

from collections.abc import Sequence

from events.base import Outcome
from events.errors import Refusal
from events.spite import fights
from ledger.games.spite.rules.lookup import before_round, open_fight, require_fighting
from projections.handlers import Handlers
from projections.spite.state import Field
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def require_no_fight(field: Field) -> None:
    if field.open_fight:
        raise Refusal(f"fight {field.open_fight.number} is still on", "close it with campaign spite end")


@deciders.on(fights.FightStarted)
def _start(state: State, decision: fights.FightStarted, _dice: Dice) -> Sequence[Outcome]:
    field = state.of(Field)
    require_no_fight(field)
    if field.fight and decision.fight <= field.fight.number:
        raise Refusal(f"there has already been a fight {decision.fight}", "start it again")
    if decision.sides[0] == decision.sides[1]:
        raise Refusal(f"both sides are {decision.sides[0]}", "name two different sides")
    for side in decision.sides:
        if not field.standing(side):
            raise Refusal(f"nobody of {side} is standing", "heal them, or add fighters")
    return []


@deciders.on(fights.ActionTaken)
def _act(state: State, decision: fights.ActionTaken, _dice: Dice) -> Sequence[Outcome]:
    field = state.of(Field)
    require_fighting(field, before_round(field, decision.fight, decision.round), decision.fighter)
    return []


@deciders.on(fights.FightEnded)
def _end(state: State, decision: fights.FightEnded, _dice: Dice) -> Sequence[Outcome]:
    """Ends the fight. It never ends by itself, since a shield or a spread may yet undo its last blow."""
    field = state.of(Field)
    fight, standing = open_fight(field, decision.fight), field.sides_standing()
    return [fights.FightSettled(fight.number, fight.rounds, standing[0] if len(standing) == 1 else None)]
