"""Reading the weapons and the names of spite combat."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import get_args

from events import limits
from events.dice import Pool
from events.errors import LedgerError
from events.spite.fighters import DICE_IN_A_WEAPON, FEWEST_SIDES, MOST_SIDES, Weapon, WeaponKind
from ledger.dice.notation import read_formula
from ledger.files.forms import as_name
from ledger.transactions.inputs import number_of, several
from projections.names import find, name_key
from projections.spite.state import Field

Pair = tuple[Sequence[str], Sequence[str]]
_KINDS: dict[str, WeaponKind] = {kind: kind for kind in get_args(WeaponKind)}
_WEAPONS = "give standard, small or ranged, or plain dice such as d8 or d6+d4"
# This prefix tells a side from a fighter, since no fighter's id has a colon.
_SIDE = "side:"


def read_weapon(written: str) -> Weapon:
    """Reads a weapon: kinds of weapon and plain dice, joined by +."""
    try:
        dice = (die for part in written.split("+") for die in _dice_of(part.strip().lower()))
        weapon = tuple(islice(dice, DICE_IN_A_WEAPON + 1))
    except LedgerError as error:
        raise LedgerError(f"weapon: {error.message}", _WEAPONS) from error
    if len(weapon) > DICE_IN_A_WEAPON:
        raise LedgerError(f"the weapon is past the limit of {DICE_IN_A_WEAPON} dice", "give it fewer")
    return weapon


def _dice_of(part: str) -> Iterator[int | WeaponKind]:
    if part in _KINDS:
        yield _KINDS[part]
        return
    if not re.search("d *[0-9%]", part):
        raise LedgerError(f'"{part:.80}" is neither a kind of weapon nor a die', _WEAPONS)
    formula = read_formula(part)
    for pool in formula.pools:
        if formula.constant or pool != Pool(pool.count, pool.sides):
            raise LedgerError("a weapon's dice are only added up", _WEAPONS)
        yield from [number_of(pool.sides, "a die's sides", FEWEST_SIDES, MOST_SIDES)] * pool.count


def numbered(field: Field, name: str, how_many: int) -> list[str]:
    """Numbered names such as Goblin 1 and Goblin 2, skipping any that are taken."""
    taken = {name_key(fighter.name) for fighter in field.fighters.values()}
    names = (f"{name} {place}" for place in count(1))
    return list(islice((each for each in names if name_key(each) not in taken), how_many))


def side_to_join(field: Field, name: str) -> str:
    """The name of the side to join. A side that already exists keeps its first spelling."""
    name = as_name(name)
    known = (*field.sides(), *(field.open_fight.sides if field.open_fight else ()))
    return next((side for side in known if name_key(side) == name_key(name)), name)


def side_called(field: Field, name: str) -> str:
    return find(name, {side: [side] for side in field.sides()}, "side")


def require_no_stray_number(field: Field, name: str) -> None:
    """Refuses a bare number as a name. The 3 of "heal Wren 3" would otherwise be taken for Goblin 3."""
    if name_key(name).isdecimal() and name_key(name) not in (name_key(each.name) for each in field.fighters.values()):
        raise LedgerError(
            f'"{name:.80}" is a number, where a name was expected',
            'put a name such as "Goblin 3" in quotes; an amount goes after --hp, or in a spread after NAME=',
        )


def _finder(field: Field) -> Callable[[str], str]:
    """A function that finds a fighter or a side by name. If both have the name, it finds the fighter."""
    ids = {name_key(fighter.name): id for id, fighter in field.fighters.items()}
    sides = {_SIDE + side: [side] for side in field.sides() if name_key(side) not in ids}
    directory = {id: [fighter.name] for id, fighter in field.fighters.items()} | sides

    def search(name: str) -> str:
        require_no_stray_number(field, name)
        return find(name, directory, "fighter or side")

    return lambda name: ids.get(name_key(name)) or search(name)


def _at_least_one(names: Sequence[str]) -> Sequence[str]:
    if not 1 <= len(names := several(names)) <= limits.PEOPLE_IN_A_GAME:
        raise LedgerError(f"name from 1 to {limits.PEOPLE_IN_A_GAME} fighters", "see campaign spite show")
    return names


def new_names(names: Sequence[str]) -> list[str]:
    """Reads the names of new fighters. A name that is only a number has to come first."""
    read = [as_name(name) for name in _at_least_one(names)]
    for name in read[1:]:
        require_no_stray_number(Field(), name)
    return read


def everyone_called(field: Field, names: Sequence[str]) -> tuple[str, ...]:
    """The ids of the named fighters. A side stands for all its fighters."""
    found = map(_finder(field), _at_least_one(names))
    groups = (field.members(each.removeprefix(_SIDE)) if each.startswith(_SIDE) else [each] for each in found)
    return tuple(dict.fromkeys(id for group in groups for id in group))


def paired(field: Field, pairs: Sequence[Pair]) -> tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]:
    """The ids of the fighters in each pair. A side stands for its standing fighters who are not named in any pair."""
    finder = _finder(field)
    found = [list(map(finder, _at_least_one(party))) for ours, theirs in pairs for party in (ours, theirs)]
    named = {each for party in found for each in party}

    def meant(each: str) -> list[str]:
        if not each.startswith(_SIDE):
            return [each]
        if not (rest := [id for id in field.standing(each.removeprefix(_SIDE)) if id not in named]):
            raise LedgerError(f"nobody of {each.removeprefix(_SIDE)} is left to pair", "see campaign spite show")
        return rest

    parties = [tuple(id for each in party for id in meant(each)) for party in found]
    return tuple(zip(parties[::2], parties[1::2], strict=True))
