"""What the names and numbers in a command of the Funnel stand for."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from events import limits
from events.errors import LedgerError
from events.funnel.exams import Ability, Player
from events.random_tables import Entry
from ledger.campaign.inputs import newcomer, several
from ledger.files.forms import as_name, as_number, as_text
from ledger.rules.funnel.lookup import absence, exam_on
from projections.funnel.state import Exam, Strip
from projections.names import find, name_key
from projections.state import State
from projections.words import one_line

Mode = Literal["team", "solo", "free-for-all"]
_ABILITIES: dict[Ability, str] = {
    "show": "showmanship",
    "team": "teamwork",
    "will": "willpower",
    "tech": "technique",
    "exam": "examination",
}
as_cost, as_points = as_number(0, limits.RATING), as_number(1, limits.AMOUNT)


def as_note(text: str) -> str:
    if len(note := one_line(as_text(text))) > limits.NOTE_LENGTH:
        raise LedgerError(f"the text is past the limit of {limits.NOTE_LENGTH} characters", "shorten it")
    return note


def ability_called(name: str) -> Ability:
    found = find(name, {short: [short.upper(), long] for short, long in _ABILITIES.items()}, "ability")
    return next(ability for ability in _ABILITIES if ability == found)


def hero_called(exam: Exam, name: str) -> str:
    return find(name, {id: [hero.name] for id, hero in exam.heroes.items()}, "hero in the exam")


def heroes_called(state: State, names: Sequence[str]) -> tuple[str, ...]:
    """A player's name stands for all that player's heroes who are still in."""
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
    """The player, who may be new, and the number of their next hero."""
    exam, (id, name) = exam_on(state), newcomer(state, name)
    return Player(id, exam.players.get(id, name)), exam.drawn.get(id, 0) + 1


def entry_called(state: State, name: str, power: str) -> Entry:
    """A hero who is in the exam's table has the table's spelling, and its power unless another is given."""
    listed = state.tables[exam_on(state).table].entries
    entry = next((each for each in listed if name_key(each.name) == name_key(name)), Entry(name))
    return Entry(entry.name, power or entry.note)


def sides_called(state: State, sides: Sequence[Sequence[str]], mode: Mode) -> tuple[tuple[str, ...], ...]:
    """With none, everyone who is still in."""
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
