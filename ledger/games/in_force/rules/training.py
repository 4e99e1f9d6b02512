"""Training. Each level offers each of the four kinds once, and what is not taken can be taken later."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from events import limits
from events.base import Decision, Outcome
from events.errors import Refusal
from events.in_force import levels
from events.in_force.rules import Rules
from events.in_force.sheets import HIGHEST_BONUS, Area, Training
from ledger.games.in_force.rules.lookup import character_of, held, require_room, see_sheet
from projections.handlers import Handlers
from projections.in_force import measures
from projections.in_force.measures import BASIC_SCORE, SIZES, bonus_of
from projections.in_force.sheet_words import TRAINING_WORDS
from projections.in_force.state import Character
from projections.state import State
from projections.words import counted
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
Effect = Callable[[Character, Any, Rules], Outcome]
_TRAIN_SOMETHING_ELSE = "train something else"


def _takes(training: Training, choice: type[Decision]) -> Callable[[Effect], Effect]:
    """Registers the effect of a choice that uses up one training of a kind."""

    def register(effect: Effect) -> Effect:
        @deciders.on(choice)
        def train(state: State, decision: Any, _dice: Dice) -> Sequence[Outcome]:
            character, rules = character_of(state, decision.character), state.rules.of(Rules)
            if not character.left(training):
                raise Refusal(
                    f"{character.name} has no {TRAINING_WORDS[training]} to take", _next_level_hint(character, rules)
                )
            return [levels.TrainingSpent(character.id, training), effect(character, decision, rules)]

        return effect

    return register


def _next_level_hint(character: Character, rules: Rules) -> str:
    if (pages := measures.pages_for(character.level + 1, rules)) is None:
        return f"each level offers one, and level {character.level} is the last"
    return f"each new level offers one, and the next is {counted(max(1, pages - character.sheet.pages), 'page')} away"


@_takes("basic", levels.BasicTrained)
def _basic(who: Character, choice: levels.BasicTrained, _rules: Rules) -> Outcome:
    which, score = choice.characteristic, who.sheet.scores.of(choice.characteristic)
    if score >= BASIC_SCORE:
        raise Refusal(f"{who.name} has {which.title()} {score}, which is not below {BASIC_SCORE}", see_sheet(who))
    if which in who.sheet.weaknesses:
        raise Refusal(
            f"a Weakness lowers the {which.title()} of {who.name}, so it cannot go to {BASIC_SCORE}",
            _TRAIN_SOMETHING_ELSE,
        )
    return levels.CharacteristicRaised(who.id, which, score, BASIC_SCORE)


@_takes("improvement", levels.CharacteristicTrained)
def _characteristic(who: Character, choice: levels.CharacteristicTrained, _rules: Rules) -> Outcome:
    which, score = choice.characteristic, who.sheet.scores.of(choice.characteristic)
    if (cap := measures.cap_of(who.sheet, which)) and score >= cap:
        why = "with Heightened A" if which in who.sheet.heightened else "unless it is Heightened"
        raise Refusal(
            f"{who.name} has {which.title()} {score}, and training caps it at {cap} {why}", _TRAIN_SOMETHING_ELSE
        )
    if score >= limits.RATING:
        raise Refusal(f"the {which.title()} of {who.name} is at the limit of {limits.RATING}", _TRAIN_SOMETHING_ELSE)
    return levels.CharacteristicRaised(who.id, which, score, score + 1)


@_takes("improvement", levels.InterestTrained)
def _interest(who: Character, choice: levels.InterestTrained, rules: Rules) -> Outcome:
    known = ((id, area.name) for id, area in who.sheet.knowledge.items())
    require_room(who, known, choice.area, choice.name, "Knowledge Area")
    area = Area(choice.name, "interest", expertise=choice.expertise)
    return levels.KnowledgeGained(who.id, choice.area, area, bonus_of(area, rules), new=True)


@_takes("improvement", levels.KnowledgeTrained)
def _knowledge(who: Character, choice: levels.KnowledgeTrained, rules: Rules) -> Outcome:
    area = held(who, who.sheet.knowledge, choice.area, "Knowledge Area")
    if (bonus := bonus_of(area, rules) + 1) > HIGHEST_BONUS:
        raise Refusal(f"{who.name} has {area.name} at the cap of +{HIGHEST_BONUS}", _TRAIN_SOMETHING_ELSE)
    better = replace(area, raised=bonus - measures.usual_bonus(area.type, rules))
    return levels.KnowledgeGained(who.id, choice.area, better, bonus, new=False)


@_takes("mastery", levels.StuntTrained)
def _stunt(who: Character, choice: levels.StuntTrained, _rules: Rules) -> Outcome:
    power = held(who, who.sheet.powers, choice.power, "power")
    if not (stunt := power.stunts.get(choice.stunt)):
        raise Refusal(
            f'{who.name} has never pulled off the stunt "{choice.stunt}"', "try it with campaign in-force stunt"
        )
    if stunt.permanent:
        raise Refusal(f'the stunt "{stunt.name}" of {who.name} is permanent already', _TRAIN_SOMETHING_ELSE)
    return levels.StuntMastered(who.id, choice.power, choice.stunt, stunt.name)


@_takes("mastery", levels.InventionTrained)
def _invention(who: Character, choice: levels.InventionTrained, _rules: Rules) -> Outcome:
    if not measures.has_expertise(who.sheet):
        raise Refusal(
            f"{who.name} has no Knowledge Area whose expertise is scientific, technical or magical",
            "train one with --interest and --expertise, or mark one with campaign in-force edit",
        )
    require_room(who, who.sheet.inventions.items(), choice.invention, choice.name, "invention")
    return levels.InventionMade(who.id, choice.invention, choice.name)


@_takes("size", levels.SizeTrained)
def _size(who: Character, choice: levels.SizeTrained, _rules: Rules) -> Outcome:
    if (size := who.sheet.size + choice.change) not in SIZES:
        raise Refusal(
            f"{who.name} would be Size {size}, and training keeps it from {SIZES[0]} to {SIZES[-1]}",
            _TRAIN_SOMETHING_ELSE,
        )
    return levels.SizeChanged(who.id, who.sheet.size, size)
