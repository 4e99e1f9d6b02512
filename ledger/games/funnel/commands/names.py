"""What the names and numbers in a command of the Funnel stand for."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from events import limits
from events.errors import LedgerError
from events.funnel.exams import Ability, Player
from events.random_tables import Entry
from ledger.files.forms import as_name
from ledger.games.funnel.rules.lookup import absence, exam_on
from ledger.transactions.inputs import LIKELY_MISSPELT, newcomer, number_of, several
from projections.cast import cast_of
from projections.funnel.state import Exam, Strip
from projections.names import find, id_for, matches, name_key, near_misses
from projections.state import State

Mode = Literal["team", "solo", "free-for-all"]
_ABILITIES: dict[Ability, str] = {
    "show": "showmanship",
    "team": "teamwork",
    "will": "willpower",
    "tech": "technique",
    "exam": "examination",
}


def as_cost(cost: int) -> int:
    return number_of(cost, "cost", 0, limits.RATING)


def read_panels(written: Sequence[str]) -> dict[str, int]:
    """Each Panel's cost, from texts such as "Defuse the bomb=2"."""
    costs: dict[str, int] = {}
    for panel in written:
        name, _, cost = (part.strip() for part in (panel if "=" in panel else f"{panel}=1").rpartition("="))
        # "Fire: 3" may be a name, or a name and a cost.
        if not re.fullmatch("[0-9]{1,9}", cost) or ("=" not in panel and re.search(r": ?[0-9]{1,9}$", name)):
            raise LedgerError(f'cannot read the cost in "{panel:.80}"', 'write it as in "Defuse the bomb=2"')
        if name in costs:
            raise LedgerError(f'the Panel "{name:.80}" is given twice', "give each its own name")
        costs[name] = int(cost)
    return costs


def ability_called(name: str) -> Ability:
    found = find(name, {short: [short.upper(), long] for short, long in _ABILITIES.items()}, "ability")
    return next(ability for ability in _ABILITIES if ability == found)


def hero_called(exam: Exam, name: str) -> str:
    return find(name, {id: [hero.name] for id, hero in exam.heroes.items()}, "hero in the exam")


def heroes_called(state: State, names: Sequence[str]) -> tuple[str, ...]:
    """The ids of the named heroes. A player's name stands for all that player's heroes who are still in."""
    exam, heroes = exam_on(state), list[str]()
    people = {id: [name] for id, name in exam.people().items()}
    for name in several(names):
        id = find(name, people, "hero or player in the exam")
        if id in exam.heroes and not exam.is_in(id):
            raise absence(state, id)
        if not (own := [each for each, hero in exam.heroes.items() if id in (each, hero.player) and exam.is_in(each)]):
            raise LedgerError(f"{exam.players[id]} has no hero left", "draw more with campaign funnel draw")
        heroes += [each for each in own if each not in heroes]
    return tuple(heroes)


def some_heroes(state: State, names: Sequence[str]) -> tuple[str, ...]:
    if not (heroes := heroes_called(state, names)):
        raise LedgerError("no hero is named", "name a hero, or a player")
    return heroes


def player_called(state: State, name: str) -> tuple[Player, int]:
    """The named player, and the number of their next hero.

    The player is new unless the name, or its words, match a known one.
    """
    exam, (id, name) = exam_on(state), newcomer(state, name)
    players = {id: [each] for id, each in exam.players.items()}
    if id not in cast_of(state) and matches(name, players):
        id = find(name, players, "player")
    return Player(id, exam.players.get(id, name)), exam.drawn.get(id, 0) + 1


def entry_called(state: State, name: str, power: str) -> Entry:
    """The table entry for a named hero, or a made-up entry if the table has none.

    A hero from the table keeps the table's spelling, and its power unless another is given.
    """
    entries = {each.name: each for each in reversed(state.tables[exam_on(state).table].entries)}
    listed, everyone = {each: [each] for each in entries}, cast_of(state)
    if (exact := id_for(name, listed)) in entries:
        return Entry(exact, power or entries[exact].note)
    if (id := id_for(name, everyone)) in everyone:
        return Entry(everyone[id][0], power)
    if not power and matches(name, listed):
        return entries[find(name, listed, "hero")]
    if not power and (close := near_misses(name, listed, LIKELY_MISSPELT)):
        raise LedgerError(f'the table has no hero called "{name}"', f"did you mean {close[0]}? If not, add --power")
    return Entry(name, power)


def sides_called(state: State, sides: Sequence[Sequence[str]], mode: Mode) -> tuple[tuple[str, ...], ...]:
    """The hero ids of each side in a Strip. If no side is named, everyone who is still in takes part."""
    exam = exam_on(state)
    if mode not in get_args(Mode):
        raise LedgerError(f'there is no mode "{mode!s:.80}"', f"choose from {', '.join(get_args(Mode))}")
    if mode != "team" and len(several(sides)) > 1:
        raise LedgerError(f"in a {mode} Strip each hero is a side", "name all who take part with one --side")
    found = tuple(some_heroes(state, side) for side in several(sides)) or (tuple(filter(exam.is_in, exam.heroes)),)
    if not found[0]:
        raise LedgerError("no hero is in the exam", "draw some with campaign funnel draw")
    return found if mode == "team" else tuple((id,) for id in found[0])


def panel_called(name: str, among: Iterable[str], what: str = "Panel") -> str:
    return find(name, {each: [each] for each in among}, what)


def panels_called(names: Sequence[str], among: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(panel_called(name, among) for name in several(names)))


def spelt_as_in(strip: Strip, name: str) -> str:
    """A new Panel's name, as the Strip already spells it for another side, or for a Panel that was closed."""
    name = as_name(name)
    return next((each for each in strip.panel_names() if name_key(each) == name_key(name)), name)
