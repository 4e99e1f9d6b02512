"""From the names that a referee types to the ids in In Force's decisions."""

from collections.abc import Iterable, Mapping

from events.errors import LedgerError
from events.in_force.sheets import Power
from ledger.games.in_force.files.words import directory_of
from ledger.games.in_force.rules.lookup import character_of
from ledger.transactions.inputs import LIKELY_MISSPELT, person_id
from projections.in_force.state import Cast, Character
from projections.names import find, id_for, matches, near_misses
from projections.state import State


def character_called(state: State, name: str) -> Character:
    return state.of(Cast).characters[person_id(state, "in_force", name, "character")]


def characters_in_play(state: State, names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the named characters, refusing any who has retired.

    A replay just leaves such a character out, but in a command the name is a mistake.
    """
    return tuple(character_of(state, character_called(state, name).id).id for name in names)


def item_id(who: Character, items: Mapping[str, object], name: str, what: str) -> str:
    return find(name, directory_of(items), f"{what} of {who.name}")


def power_id(who: Character, name: str) -> str:
    return item_id(who, who.sheet.powers, name, "power")


def area_id(who: Character, name: str) -> str:
    return item_id(who, who.sheet.knowledge, name, "Knowledge Area")


def stunt_id(power: Power, name: str, new: bool) -> str:
    """The id of a known or new stunt.

    A name that is like a known stunt's may be a typo or a new stunt, so the referee must say which.
    """
    known = directory_of(power.stunts)
    if (id := id_for(name, known)) in known or new:
        return id
    if len(found := matches(name, known)) == 1:
        return found[0]
    if close := found or near_misses(name, known, LIKELY_MISSPELT):
        like = " or ".join(f'"{power.stunts[each].name}"' for each in close[:3])
        raise LedgerError(f'{power.name} has no stunt called "{name}"', f"did you mean {like}? If not, add --new")
    return id


def used_stunt(who: Character, name: str, power: str | None) -> tuple[str, str]:
    """The ids of a power, and of a stunt that has been pulled off with it."""
    ids = who.sheet.powers if power is None else [power_id(who, power)]
    stunts = {(id, stunt): each for id in ids for stunt, each in who.sheet.powers[id].stunts.items()}
    if not stunts:
        raise LedgerError(f'{who.name} has never pulled off the stunt "{name}"', "try it with campaign in-force stunt")
    stunt = item_id(who, {id: each for (_, id), each in stunts.items()}, name, "used stunt")
    if len(found := [pair for pair in stunts if pair[1] == stunt]) > 1:
        raise LedgerError(f'{who.name} has the stunt "{name}" with more than one power', "say which, with --power")
    return found[0]
