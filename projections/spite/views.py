"""What `spite show` and the core's views say of spite combat."""

from collections.abc import Iterator

from msgspec import Struct

from events.base import Event
from events.spite import fighters, fights
from events.spite.rules import Rules
from projections.movements import tracing
from projections.spite.state import Field, Fight
from projections.spite.summaries import hit_points, summary
from projections.state import State
from projections.words import counted, dice_in_words, listed

_MOST_NAMED = 6


class FighterRow(Struct, frozen=True):
    """A fighter as `spite show` lists them.

    `status` is standing, down or fled. `attacks` is false for a fighter who will not roll in the coming round.
    """

    fighter: str
    side: str
    hp: int
    full_hp: int
    weapon: str
    armour: int
    shield: bool
    status: str
    attacks: bool


class OpenDamage(Struct, frozen=True):
    """Damage that has landed, and that a spread or a shield may still change. `shares` are before armour."""

    side: str
    amount: int
    cause: fights.Cause
    shares: dict[str, int]


class FightReport(Struct, frozen=True):
    number: int
    title: str
    sides: tuple[str, str]
    rounds: int
    over: bool
    winner: str | None
    damage: list[OpenDamage]


class Battlefield(Struct, frozen=True):
    """What `spite show` returns.

    `fight` is the open fight, or else the last. `fighters` are in the order in which a group's faces are typed.
    """

    fight: FightReport | None
    fighters: list[FighterRow]
    next: str


def battlefield(state: State) -> Battlefield:
    field, rules = state.of(Field), state.rules.of(Rules)
    sides = dict.fromkeys([*(field.open_fight.sides if field.open_fight else ()), *field.sides()])
    rows = [_row(field, id, rules) for side in sides for id in field.members(side)]
    return Battlefield(_report(field, field.fight) if field.fight else None, rows, next_move(state))


def _row(field: Field, id: str, rules: Rules) -> FighterRow:
    fighter, status, fight = field.fighters[id], field.status(id), field.open_fight
    sheet, weapon = fighter.sheet, dice_in_words(fighter.dice(rules))
    is_ready = fight is not None and sheet.side in fight.sides and fight.holding.get(id) != fight.round + 1
    attacks = is_ready and status == "standing"
    return FighterRow(sheet.name, sheet.side, fighter.hp, sheet.hp, weapon, sheet.armour, sheet.shield, status, attacks)


def _report(field: Field, fight: Fight) -> FightReport:
    def shares(party: fights.Party) -> dict[str, int]:
        return {field.fighters[id].name: fight.taken[id].share if id in fight.taken else 0 for id in party.fighters}

    damage = [OpenDamage(party.side, party.takes, party.cause, shares(party)) for party in fight.hit]
    return FightReport(fight.number, fight.title, fight.sides, fight.rounds, fight.over, fight.winner, damage)


def next_move(state: State) -> str:
    field = state.of(Field)
    standing = field.sides_standing()
    if not (fight := field.open_fight):
        return "start a fight." if len(standing) > 1 else "add or heal fighters, until two sides stand."
    choices = " or ".join(_choices(field, fight))
    if len(standing) > 1:
        onward = f"any actions, and round {fight.round + 1}"
    else:
        onward = f"end, with {f'only {standing[0]}' if standing else 'nobody'} left standing"
    return f"{choices}, if wanted; then {onward}." if choices else f"{onward}."


def _choices(field: Field, fight: Fight) -> Iterator[str]:
    if any(len(party.attacks) > 1 for party in fight.hit):
        yield "spread"
    hurt = (field.fighters[id] for id, taken in fight.taken.items() if taken.after < taken.before)
    if bearers := [fighter.name for fighter in hurt if fighter.sheet.shield]:
        yield f"shield ({listed(bearers, 'or') if len(bearers) <= _MOST_NAMED else counted(len(bearers), 'bearer')})"


def standing(state: State) -> dict[str, str]:
    field = state.of(Field)
    lines = {fighter.name: _condition(field, id) for id, fighter in field.fighters.items()}
    if fight := field.fight:
        result = f"won by {fight.winner}" if fight.winner else "ended undecided" if fight.over else "still on"
        lines[f"The fight (number {fight.number})"] = f"{result} after {counted(fight.rounds, 'round')}"
    return lines


def _condition(field: Field, id: str) -> str:
    fighter, status = field.fighters[id], field.status(id)
    words = "down" if status == "down" else hit_points(fighter.hp)
    if status == "fled":
        words = f"fled with {words}"
    if fighter.sheet.shield:
        words += " with a shield"
    return words


def _hp_after(event: Event, id: str, hp: int) -> int:
    match event:
        case fighters.FightersAdded(sheets):
            return next((sheet.hp for sheet in sheets if sheet.id == id), hp)
        case fighters.FightersRemoved(ids) if id in ids:
            return 0
        case fighters.HitPointsChanged() | fights.DamageTaken() if event.fighter == id:
            return event.after
    return hp


explain_hit_points = tracing(_hp_after, summary)
