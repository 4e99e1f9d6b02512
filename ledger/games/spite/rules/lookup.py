"""Finding the fight and the fighters that a decision names, or refusing it."""

from collections import Counter
from collections.abc import Sequence

from events.errors import Refusal
from events.spite.fighters import FighterAbsent
from projections.spite.state import Field, Fight, Fighter

SHOW = "see campaign spite show"


def fighter_called(field: Field, id: str) -> Fighter:
    if id not in field.fighters:
        raise Refusal(f'no fighter has the id "{id}"', SHOW)
    return field.fighters[id]


def each_once(field: Field, ids: Sequence[str]) -> list[Fighter]:
    found = [fighter_called(field, id) for id in ids]
    if twice := [id for id, times in Counter(ids).items() if times > 1]:
        raise Refusal(f"{field.fighters[twice[0]].name} is named twice", "name each fighter once")
    return found


def company_of(field: Field, ids: Sequence[str]) -> tuple[list[Fighter], list[FighterAbsent]]:
    """The named fighters who are in the game, and a `FighterAbsent` for each of the rest.

    At least one must be in the game.
    """
    present = each_once(field, [id for id in ids if id in field.fighters] or ids)
    return present, [FighterAbsent(id) for id in ids if id not in field.fighters]


def open_fight(field: Field, number: int | None = None) -> Fight:
    if not (fight := field.open_fight):
        cause = f"fight {field.fight.number} is over" if field.fight else "no fight has started"
        raise Refusal(cause, "begin one with campaign spite start")
    if number not in (None, fight.number):
        raise Refusal(f"it is for fight {number}, and fight {fight.number} is on", SHOW)
    return fight


def before_round(field: Field, number: int, round: int) -> Fight:
    """The open fight, which must not have rolled this round yet.

    A replay may skip a round that it refused, but never rolls one twice.
    """
    fight = open_fight(field, number)
    if round <= fight.round:
        raise Refusal(f"round {round} has already been rolled", f"the next is round {fight.round + 1}")
    return fight


def require_fighting(field: Field, fight: Fight, id: str) -> None:
    fighter = fighter_called(field, id)
    if fighter.sheet.side not in fight.sides:
        raise Refusal(f"{fighter.name}, of {fighter.sheet.side}, is not in this fight", SHOW)
    if (status := field.status(id)) != "standing":
        raise Refusal(f"{fighter.name} {'is down' if status == 'down' else 'has fled'}", SHOW)
