"""Saves, and using a power: as usual, pushed, at full power, or for a stunt."""

from collections.abc import Sequence

from events.base import Outcome
from events.errors import Refusal
from events.in_force import actions
from events.in_force.actions import Difficulty, Effort, SaveRolled, Situation
from events.in_force.rules import Rules
from events.in_force.sheets import Area, Characteristic, Power
from ledger.games.in_force.rules.lookup import character_of, held, require_room
from ledger.rules.checks import require_faces, require_new_number
from ledger.rules.scene import Scene
from projections.handlers import Handlers
from projections.in_force.evolve import Called, path_of
from projections.in_force.measures import bonus_of, cost_of, save_target
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
# Whatever is not here needs no save.
_SAVES: dict[tuple[Effort, Situation], Difficulty] = {
    ("push", "combat"): "challenging",
    ("full", "pressure"): "challenging",
    ("full", "combat"): "hard",
}


class _Attempt(Scene):
    def __init__(self, state: State, decision: Called, dice: Dice) -> None:
        super().__init__(state, dice)
        self.character, self.rules = character_of(state, decision.character), state.rules.of(Rules)
        self._path = require_new_number(state, path_of(type(decision), decision.character), decision.number)
        self._draw = decision.draw

    def power(self, id: str, effort: Effort) -> Power:
        """The character's power with this id. It is refused if the character cannot pay for the effort."""
        who = self.character
        power = held(who, who.sheet.powers, id, "power")
        if (cost := cost_of(power, effort)) > who.vitality:
            raise Refusal(
                f"this use of {power.name} takes {cost} Vitality, and {who.name} has {who.vitality}",
                "restore some with campaign in-force rest",
            )
        return power

    def save(
        self, code: str, characteristic: Characteristic, difficulty: Difficulty, area: Area | None = None, why: str = ""
    ) -> bool:
        require_faces(self._draw, 1, "the face of one d20")
        id, bonus = self.character.id, bonus_of(area, self.rules) if area else 0
        needs = save_target(self.character.sheet.scores.of(characteristic), difficulty) + bonus
        roll = self.roll(self._path, id, code, sides=(20,), needs=needs, low_wins=True)
        used = area.name if area else ""
        self.emit(SaveRolled(id, characteristic, difficulty, needs, roll.total, roll.passed, used, bonus, why))
        return roll.passed

    def save_for(self, code: str, power: Power, difficulty: Difficulty | None) -> bool:
        """Whether a use of a power works, rolling a save if it needs one. No Knowledge Area helps with a power."""
        if difficulty:
            return self.save(code, power.characteristic, difficulty)
        if self._draw.typed:
            hint = "leave out --faces" + (", or say --combat" if code in ("push", "full") else "")
            raise Refusal(f"this use of {power.name} needs no save, so there is no die to type in", hint)
        return True

    def pay(self, power: Power, effort: Effort, worked: bool) -> None:
        if (cost := cost_of(power, effort)) and (worked or self.rules.failure_costs_vitality):
            who = self.character
            self.emit(actions.VitalityChanged(who.id, -cost, who.vitality - cost, "power", power.name))


@deciders.on(actions.SaveCalled)
def _save(state: State, decision: actions.SaveCalled, dice: Dice) -> Sequence[Outcome]:
    attempt = _Attempt(state, decision, dice)
    who = attempt.character
    area = None if decision.area is None else held(who, who.sheet.knowledge, decision.area, "Knowledge Area")
    attempt.save("save", decision.characteristic, decision.difficulty, area, decision.purpose)
    return attempt.outcomes


@deciders.on(actions.PowerCalled)
def _use(state: State, decision: actions.PowerCalled, dice: Dice) -> Sequence[Outcome]:
    attempt, effort, situation = _Attempt(state, decision, dice), decision.effort, decision.situation
    power, difficulty = attempt.power(decision.power, effort), _SAVES.get((effort, situation))
    worked = attempt.save_for(effort, power, difficulty)
    attempt.emit(actions.PowerUsed(decision.character, power.name, effort, situation, not difficulty, worked))
    attempt.pay(power, effort, worked)
    return attempt.outcomes


@deciders.on(actions.StuntCalled)
def _stunt(state: State, decision: actions.StuntCalled, dice: Dice) -> Sequence[Outcome]:
    attempt = _Attempt(state, decision, dice)
    power = attempt.power(decision.power, "normal")
    if not (known := power.stunts.get(decision.stunt)):
        names = ((id, each.name) for id, each in power.stunts.items())
        require_room(attempt.character, names, decision.stunt, decision.name, "stunt")
    name, permanent = (known.name, known.permanent) if known else (decision.name, False)
    worked = attempt.save_for("stunt", power, None if permanent else "standard")
    result: actions.StuntResult
    if permanent:
        result = "permanent"
    elif not worked:
        result = "failed"
    else:
        result = "again" if known else "first"
    attempt.emit(actions.StuntTried(decision.character, decision.power, power.name, decision.stunt, name, result))
    attempt.pay(power, "normal", worked)
    return attempt.outcomes
