"""Finding what a decision names. On another timeline it may not exist."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from events.errors import Refusal
from events.in_force.levels import CharacterAbsent
from events.in_force.sheets import MOST_IN_A_LIST
from projections.in_force.state import Cast, Character
from projections.names import name_key
from projections.state import State

T = TypeVar("T")


def sheet_holder(state: State, id: str) -> Character:
    if id not in (characters := state.of(Cast).characters):
        raise Refusal(f'no character has the id "{id}"', "campaign in-force show lists them")
    return characters[id]


def character_of(state: State, id: str) -> Character:
    """The character with this id, who must not have retired."""
    if (character := sheet_holder(state, id)).retired:
        raise Refusal(f"{character.name} has retired", "campaign in-force restore brings a character back")
    return character


def company_of(state: State, ids: Sequence[str]) -> tuple[list[Character], list[CharacterAbsent]]:
    """The named characters who are in play, and a `CharacterAbsent` for each of the rest.

    At least one must be in play.
    """
    characters = state.of(Cast).in_play()
    if len(set(ids)) < len(ids):
        twice = next(id for id in ids if ids.count(id) > 1)
        raise Refusal(f"{character_of(state, twice).name} is named twice", "name each character once")
    if not (present := [characters[id] for id in ids if id in characters]):
        raise Refusal("none of them is in play" if ids else "nobody is in play", "see campaign in-force add")
    return present, [CharacterAbsent(id) for id in ids if id not in characters]


def see_sheet(character: Character) -> str:
    return f"campaign in-force sheet shows what {character.name} has"


def held(character: Character, items: Mapping[str, T], id: str, what: str) -> T:
    if id not in items:
        raise Refusal(f'{character.name} has no {what} "{id}"', see_sheet(character))
    return items[id]


def require_room(character: Character, known: Iterable[tuple[str, str]], id: str, name: str, what: str) -> None:
    """Refuses to add an item to a sheet's list that already has it, or is full.

    `known` has the ids and names in the list.
    """
    names = dict(known)
    if same := next((each for its, each in names.items() if its == id or name_key(each) == name_key(name)), None):
        raise Refusal(f"{character.name} already has the {what} {same}", see_sheet(character))
    if len(names) >= MOST_IN_A_LIST:
        raise Refusal(
            f"{character.name} is at the limit of {MOST_IN_A_LIST} {what}s",
            "take one off the sheet with campaign in-force edit",
        )
