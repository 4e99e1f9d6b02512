"""Whose private life gets in the way."""

from itertools import groupby

from events.dice import Rolled
from events.mystery_men.orders import Order
from events.mystery_men.turn import FocusChecked, NeglectChanged
from ledger.games.mystery_men.rules.turn import Turn, Unit
from projections.mystery_men.state import Hero

FOCUS_NEEDS = 5


def check_focus(turn: Turn) -> None:
    for unit in turn.units:
        if unit.action == "rest":
            for hero in unit.heroes:
                _mend_private_life(turn, turn.hero(hero))
        else:
            _check_unit(turn, unit)
    turn.units = [unit for unit in turn.units if unit.orders and unit.action != "rest"]


def _check_unit(turn: Turn, unit: Unit) -> None:
    rolls = {id: _roll(turn, turn.hero(id)) for id in unit.heroes}
    margins = {id: _margin(roll) for id, roll in rolls.items()}

    def authority(id: str) -> tuple[int, int, int]:
        face = rolls[id].faces[0]
        return turn.hero(id).ratings.focus, -face if rolls[id].low_wins else face, margins[id]

    leader = max(unit.heroes, key=authority)
    led = _lead(turn, margins, margins[leader])
    acting = []
    for order in unit.orders:
        if margins[order.hero] >= 0:
            turn.emit(FocusChecked(order.hero, "passed"))
        elif order.hero in led:
            turn.emit(FocusChecked(order.hero, "led", leader, -margins[order.hero]))
        elif not _acts_anyway(turn, order):
            continue
        acting.append(order)
    unit.orders = acting


def _roll(turn: Turn, hero: Hero) -> Rolled:
    path = f"focus/{hero.id}"
    neglect, bonus = hero.neglect * turn.rules.neglect_penalty, turn.bonus(hero.id, "focus")
    if turn.rules.focus_check == "roll-under":
        modifiers = {"neglect": neglect, "ruling": -bonus}
        return turn.roll(path, hero.id, "focus", modifiers, needs=hero.ratings.focus, low_wins=True)
    modifiers = {"focus": hero.ratings.focus, "neglect": -neglect, "ruling": bonus}
    return turn.roll(path, hero.id, "focus", modifiers, needs=FOCUS_NEEDS)


def _margin(roll: Rolled) -> int:
    over = roll.total - (roll.needs or 0)
    return -over if roll.low_wins else over


def _lead(turn: Turn, margins: dict[str, int], surplus: int) -> list[str]:
    """The heroes whose failed checks the leader's surplus makes up for, cheapest first."""
    led: list[str] = []
    failed = sorted((id for id in margins if margins[id] < 0), key=lambda id: -margins[id])
    for cost, group in groupby(failed, lambda id: -margins[id]):
        equals, affordable = list(group), max(0, surplus // cost)
        if 0 < affordable < len(equals):
            equals = turn.ranked("leadership", equals)
        led += equals[:affordable]
        surplus -= cost * len(equals[:affordable])
    return led


def _acts_anyway(turn: Turn, order: Order) -> bool:
    hero = turn.hero(order.hero)
    if order.ignores_life and hero.neglect < hero.ratings.focus:
        turn.emit(FocusChecked(hero.id, "ignored-life"), NeglectChanged(hero.id, 1))
        return True
    turn.emit(FocusChecked(hero.id, "sidetracked"))
    _mend_private_life(turn, hero)
    return False


def _mend_private_life(turn: Turn, hero: Hero) -> None:
    if hero.neglect:
        turn.emit(NeglectChanged(hero.id, -1))
