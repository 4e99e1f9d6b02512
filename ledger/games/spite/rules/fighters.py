"""Who the fighters are, and what happens to them outside an opposed roll."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.spite import fighters
from ledger.games.spite.rules.lookup import company_of, fighter_called
from ledger.rules.checks import require_id
from projections.handlers import Handlers
from projections.names import name_key
from projections.spite.state import Field, Fighter
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
_EDITABLE = ("side", "hp", "weapon", "armour", "shield")


def fall_or_rise(fighter: Fighter, hp: int) -> Iterator[Outcome]:
    """The fall or rise, if any, that new hit points bring. (H) A fighter is down at 0 hit points."""
    if bool(hp) != bool(fighter.hp):
        yield (fighters.FighterRose if hp else fighters.FighterFell)(fighter.sheet.id)


def _set_hp(fighter: Fighter, wanted: int, full: int) -> Iterator[Outcome]:
    if (hp := max(0, min(wanted, full))) != fighter.hp:
        yield fighters.HitPointsChanged(fighter.sheet.id, fighter.hp, hp)
        yield from fall_or_rise(fighter, hp)


def _new_sides(field: Field, sheets: Iterable[fighters.Sheet]) -> list[Outcome]:
    known = set(field.sides())
    return [fighters.SideFormed(side) for side in dict.fromkeys(sheet.side for sheet in sheets) if side not in known]


@deciders.on(fighters.FightersAdded)
def _add(state: State, decision: fighters.FightersAdded, _dice: Dice) -> Sequence[Outcome]:
    field = state.of(Field)
    if len(field.fighters) + len(decision.sheets) > limits.PEOPLE_IN_A_GAME:
        raise Refusal(f"that is past the limit of {limits.PEOPLE_IN_A_GAME} fighters", "remove some of the fallen")
    ids, names = set(field.fighters), {name_key(fighter.name) for fighter in field.fighters.values()}
    for sheet in decision.sheets:
        require_id(sheet.id, "fighter")
        if sheet.id in ids or name_key(sheet.name) in names:
            raise Refusal(
                f"there is already a fighter called {sheet.name}",
                "choose another name, number them with --count, or remove the other first",
            )
        ids.add(sheet.id)
        names.add(name_key(sheet.name))
    return _new_sides(field, decision.sheets)


@deciders.on(fighters.FighterEdited)
def _edit(state: State, decision: fighters.FighterEdited, _dice: Dice) -> Sequence[Outcome]:
    field = state.of(Field)
    fighter = fighter_called(field, decision.fighter)
    if not (changes := {key: value for key in _EDITABLE if (value := getattr(decision, key)) is not None}):
        raise Refusal("the edit changes nothing", "give a side, hit points, a weapon, armour or a shield")
    sheet = replace(fighter.sheet, **changes)
    # Wounds are kept, and one who is down stays down.
    hp = fighter.hp and fighter.hp + sheet.hp - fighter.sheet.hp
    return [fighters.SheetChanged(sheet), *_new_sides(field, [sheet]), *_set_hp(fighter, hp, sheet.hp)]


@deciders.on(fighters.FightersRemoved)
def _remove(state: State, decision: fighters.FightersRemoved, _dice: Dice) -> Sequence[Outcome]:
    return company_of(state.of(Field), decision.fighters)[1]


@deciders.on(fighters.FightersHealed, fighters.FightersHurt)
def _heal_or_hurt(
    state: State, decision: fighters.FightersHealed | fighters.FightersHurt, _dice: Dice
) -> Sequence[Outcome]:
    change = -decision.hp if isinstance(decision, fighters.FightersHurt) else decision.hp or limits.AMOUNT
    present, absent = company_of(state.of(Field), decision.fighters)
    return [*absent, *(each for who in present for each in _set_hp(who, who.hp + change, who.sheet.hp))]
