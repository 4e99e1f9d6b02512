"""Filing, correcting and retiring a sheet, and handing an invention over."""

from collections.abc import Sequence
from typing import Any

import msgspec

from events import limits
from events.base import Outcome
from events.codec import from_plain, to_plain
from events.errors import Refusal
from events.in_force import sheets
from events.in_force.actions import VitalityChanged
from events.in_force.rules import Rules
from events.in_force.sheets import MOST_IN_A_LIST, Sheet
from ledger.games.in_force.rules.lookup import character_of, held, require_room, sheet_holder
from ledger.games.in_force.rules.pages import level_change
from ledger.rules.checks import require_id
from projections.cast import cast_of
from projections.handlers import Handlers
from projections.in_force.measures import level_for
from projections.in_force.state import Cast
from projections.names import name_key
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
MOST_TRAINING = 1_000


@deciders.on(sheets.CharacterAdded)
def _add(state: State, decision: sheets.CharacterAdded, _dice: Dice) -> Sequence[Outcome]:
    characters, id, sheet = state.of(Cast).characters, decision.character, decision.sheet
    require_id(id, "character")
    if id in characters:
        raise Refusal(f"{characters[id].name} already has a sheet", "change it with campaign in-force edit")
    if len(characters) >= limits.PEOPLE_IN_A_GAME:
        raise Refusal(f"the campaign is at the limit of {limits.PEOPLE_IN_A_GAME} characters", "start another campaign")
    _require_free_name(state, id, sheet.name)
    _require_training_in_bounds(sheet)
    return [sheets.CharacterJoined(id, level_for(sheet.pages, state.rules.of(Rules)), sheet.pages, sheet.vitality)]


def _require_free_name(state: State, id: str, name: str) -> None:
    # Someone who is in two games may go by another name in the cast.
    known = (*cast_of(state).items(), *((each.id, [each.name]) for each in state.of(Cast).characters.values()))
    key = name_key(name)
    if any(key in map(name_key, names) for other, names in known if other != id):
        raise Refusal(f"someone else in the campaign is called {name}", "choose another name")


def _require_training_in_bounds(sheet: Sheet) -> None:
    if any(abs(count) > MOST_TRAINING for count in sheet.training.values()):
        raise Refusal(f"the training is past the limit of {MOST_TRAINING:,}", "give less")


@deciders.on(sheets.SheetCorrected)
def _correct(state: State, decision: sheets.SheetCorrected, _dice: Dice) -> Sequence[Outcome]:
    character = sheet_holder(state, decision.character)
    if decision.before == decision.after:
        raise Refusal(f"the correction changes nothing on the sheet of {character.name}", "change the file first")
    old, new = character.sheet, _corrected(character.sheet, decision)
    if new.name != old.name:
        _require_free_name(state, character.id, new.name)
    _require_training_in_bounds(decision.after)
    # What has been spent stays spent.
    left = max(0, character.vitality + new.vitality - old.vitality)
    vitality = VitalityChanged(character.id, left - character.vitality, left, "correction")
    level = level_change(character, new.pages, state.rules.of(Rules))
    return [sheets.SheetFiled(character.id, new), *([vitality] if vitality.change else []), *level]


def _corrected(sheet: Sheet, decision: sheets.SheetCorrected) -> Sheet:
    try:
        return from_plain(_merged(*map(to_plain, (sheet, decision.before, decision.after))), Sheet)
    except msgspec.ValidationError as error:
        raise Refusal(
            f"a list on the sheet of {sheet.name} would be past the limit of {MOST_IN_A_LIST}", "take something off it"
        ) from error


def _merged(present: Any, before: Any, after: Any) -> Any:
    """Applies the difference between `before` and `after` to `present`. None stands for a key that is not there."""
    if before == after:
        return present
    if not all(isinstance(each, dict) for each in (present, before, after)):
        return after
    merged = {key: _merged(present.get(key), before.get(key), after.get(key)) for key in {**after, **present}}
    return {key: value for key, value in merged.items() if value is not None}


@deciders.on(sheets.CharacterRetired)
def _retire(state: State, decision: sheets.CharacterRetired, _dice: Dice) -> Sequence[Outcome]:
    character_of(state, decision.character)
    return []


@deciders.on(sheets.CharacterReturned)
def _restore(state: State, decision: sheets.CharacterReturned, _dice: Dice) -> Sequence[Outcome]:
    if not (character := sheet_holder(state, decision.character)).retired:
        raise Refusal(f"{character.name} has not retired", "campaign in-force show lists those who have")
    return []


@deciders.on(sheets.InventionGiven)
def _give(state: State, decision: sheets.InventionGiven, _dice: Dice) -> Sequence[Outcome]:
    giver, taker = character_of(state, decision.character), character_of(state, decision.to)
    name = held(giver, giver.sheet.inventions, decision.invention, "invention")
    require_room(taker, taker.sheet.inventions.items(), decision.invention, name, "invention")
    return [sheets.InventionPassed(giver.id, decision.invention, name, taker.id)]
