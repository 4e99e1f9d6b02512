"""How each fact of In Force changes the state."""

from typing import Any

from msgspec.structs import replace

from events.in_force import actions, levels, sheets
from events.in_force.sheets import TRAININGS, Sheet, Stunt, Training
from projections.handlers import Handlers
from projections.in_force.state import Cast, Character
from projections.state import State

facts: Handlers[None] = Handlers()
Called = actions.SaveCalled | actions.PowerCalled | actions.StuntCalled
_MOVES: dict[type[Called], str] = {
    actions.SaveCalled: "save",
    actions.PowerCalled: "power",
    actions.StuntCalled: "stunt",
}


def path_of(move: type[Called], character: str) -> str:
    """The address of a move's roll, without its issue and its number."""
    return f"in-force/{character}/{_MOVES[move]}"


def _character(state: State, id: str) -> Character:
    return state.of(Cast).characters[id]


def _sheet(state: State, id: str) -> Sheet:
    return _character(state, id).sheet


def _amend(state: State, id: str, **changes: Any) -> None:
    character = _character(state, id)
    character.sheet = replace(character.sheet, **changes)
    character.revision += 1


def _add_training(state: State, id: str, changes: dict[Training, int]) -> None:
    held = _sheet(state, id).training
    after = {each: held.get(each, 0) + changes.get(each, 0) for each in TRAININGS}
    _amend(state, id, training={each: count for each, count in after.items() if count})


def _note_stunt(state: State, id: str, power: str, stunt_id: str, stunt: Stunt) -> None:
    powers = _sheet(state, id).powers
    _amend(state, id, powers=powers | {power: replace(powers[power], stunts=powers[power].stunts | {stunt_id: stunt})})


@facts.on(sheets.CharacterAdded)
def _added(state: State, event: sheets.CharacterAdded) -> None:
    state.of(Cast).characters[event.character] = Character(event.character, event.sheet)


@facts.on(sheets.CharacterJoined)
def _joined(state: State, event: sheets.CharacterJoined) -> None:
    character = _character(state, event.character)
    character.level, character.vitality = event.level, event.vitality


@facts.on(sheets.SheetFiled)
def _filed(state: State, event: sheets.SheetFiled) -> None:
    _character(state, event.character).sheet = event.sheet


@facts.on(sheets.CharacterRetired, sheets.CharacterReturned)
def _retired_or_returned(state: State, event: sheets.CharacterRetired | sheets.CharacterReturned) -> None:
    _character(state, event.character).retired = isinstance(event, sheets.CharacterRetired)


@facts.on(sheets.InventionPassed)
def _invention_passed(state: State, event: sheets.InventionPassed) -> None:
    kept = {id: name for id, name in _sheet(state, event.character).inventions.items() if id != event.invention}
    _amend(state, event.character, inventions=kept)
    _amend(state, event.to, inventions=_sheet(state, event.to).inventions | {event.invention: event.name})


@facts.on(*_MOVES)
def _called(state: State, event: Called) -> None:
    state.count(path_of(type(event), event.character), event.number)


@facts.on(actions.StuntTried)
def _stunt_tried(state: State, event: actions.StuntTried) -> None:
    if event.result == "first":
        _note_stunt(state, event.character, event.power, event.stunt, Stunt(event.name))


@facts.on(actions.VitalityChanged)
def _vitality_changed(state: State, event: actions.VitalityChanged) -> None:
    _character(state, event.character).vitality = event.left


@facts.on(levels.PagesGained)
def _pages_gained(state: State, event: levels.PagesGained) -> None:
    _amend(state, event.character, pages=event.total)


@facts.on(levels.LevelChanged)
def _level_changed(state: State, event: levels.LevelChanged) -> None:
    _character(state, event.character).level = event.level
    _add_training(state, event.character, dict.fromkeys(TRAININGS, event.training))


@facts.on(levels.TrainingSpent)
def _training_spent(state: State, event: levels.TrainingSpent) -> None:
    _add_training(state, event.character, {event.training: -1})


@facts.on(levels.CharacteristicRaised)
def _raised(state: State, event: levels.CharacteristicRaised) -> None:
    scores = replace(_sheet(state, event.character).scores, **{str(event.characteristic): event.after})
    _amend(state, event.character, scores=scores)


@facts.on(levels.KnowledgeGained)
def _knowledge_gained(state: State, event: levels.KnowledgeGained) -> None:
    _amend(state, event.character, knowledge=_sheet(state, event.character).knowledge | {event.area: event.after})


@facts.on(levels.StuntMastered)
def _stunt_mastered(state: State, event: levels.StuntMastered) -> None:
    _note_stunt(state, event.character, event.power, event.stunt, Stunt(event.name, permanent=True))


@facts.on(levels.InventionMade)
def _invention_made(state: State, event: levels.InventionMade) -> None:
    inventions = _sheet(state, event.character).inventions | {event.invention: event.name}
    _amend(state, event.character, inventions=inventions)


@facts.on(levels.SizeChanged)
def _size_changed(state: State, event: levels.SizeChanged) -> None:
    _amend(state, event.character, size=event.after)
