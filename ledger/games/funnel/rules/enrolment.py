"""Heroes joining an exam: drawn from its table or chosen, with five rolled abilities."""

from collections.abc import Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.funnel import Rules
from events.funnel.exams import ABILITIES, HeroChosen, HeroEnrolled, HeroesDrawn, Player
from events.ids import REFEREE
from events.random_tables import Entry, RandomTable
from ledger.games.funnel.rules.lookup import exam_on
from ledger.rules.checks import require_faces, require_id
from ledger.rules.random_tables import draw_entry, table_called
from ledger.rules.scene import Scene
from projections.cast import cast_of
from projections.funnel.state import Exam
from projections.handlers import Handlers
from projections.names import id_for, name_key
from projections.state import State
from projections.words import counted
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
_ABILITY_FACES = "one each for SHOW, TEAM, WILL, TECH and EXAM"


@deciders.on(HeroesDrawn)
def _draw(state: State, decision: HeroesDrawn, dice: Dice) -> Sequence[Outcome]:
    exam, player = _admit(state, decision, decision.count), decision.player
    table, scene, used = table_called(state, exam.table), Scene(state, dice), _names_in_use(state, player)
    keys = [name_key(entry.name) for entry in table.entries]
    _require_entries(table, len(set(keys) - used), decision.count)
    require_faces(decision.draw, decision.count * 6, f"for each hero its number in the table, then {_ABILITY_FACES}")
    for number in range(decision.number, decision.number + decision.count):
        taken = {place for place, key in enumerate(keys, 1) if key in used}
        path = f"{_path(exam, player, number)}/entry"
        place = draw_entry(scene, path, player.id, table, taken, bool(decision.draw.typed))
        _enrol(scene, player, number, table.entries[place - 1])
        used.add(keys[place - 1])
    return scene.outcomes


@deciders.on(HeroChosen)
def _choose(state: State, decision: HeroChosen, dice: Dice) -> Sequence[Outcome]:
    _admit(state, decision, 1)
    if name_key(decision.entry.name) in _names_in_use(state, decision.player):
        raise _name_taken(decision.entry.name)
    require_faces(decision.draw, len(ABILITIES), _ABILITY_FACES)
    _enrol(scene := Scene(state, dice), decision.player, decision.number, decision.entry)
    return scene.outcomes


def _admit(state: State, decision: HeroesDrawn | HeroChosen, count: int) -> Exam:
    exam, player = exam_on(state, decision.exam), decision.player
    require_id(player.id, "player")
    heroes = {name_key(hero.name) for hero in exam.heroes.values()}
    if player.id in exam.heroes or name_key(player.name) in heroes:
        raise Refusal(f'"{player.name}" is no player, but a hero', "give the player's name first")
    if decision.number <= exam.drawn.get(player.id, 0):
        raise Refusal(f"{player.name} has already had a hero number {decision.number}", "draw again")
    if len(exam.people().keys() | {player.id}) + count > limits.PEOPLE_IN_A_GAME:
        raise Refusal(f"that is past the limit of {limits.PEOPLE_IN_A_GAME} players and heroes", "hold two exams")
    return exam


def _names_in_use(state: State, player: Player) -> set[str]:
    """The keys of the names that a new hero may not have.

    Comparing names keeps out a repeat even if the table lists it twice, or is replaced during the exam.
    """
    cast, people = cast_of(state), state.of(Exam).people()
    known = (name for id in (*people, player.id, REFEREE) for name in cast.get(id, ()))
    return set(map(name_key, (*known, *people, *people.values(), player.name)))


def heroes_left(state: State) -> int:
    """How many more heroes the exam's table can give."""
    entries = table_called(state, state.of(Exam).table).entries
    return len({name_key(entry.name) for entry in entries} - _names_in_use(state, Player(REFEREE, REFEREE)))


def _require_entries(table: RandomTable, left: int, wanted: int) -> None:
    if left < wanted:
        raise Refusal(
            f"the table {table.name} has {counted(left, 'hero', 'heroes')} left in this exam, too few to draw {wanted}",
            "draw fewer, or make one up with campaign funnel enrol",
        )


def _name_taken(name: str) -> Refusal:
    return Refusal(f'the name "{name}" is taken in this exam', "choose another")


def _path(exam: Exam, player: Player, number: int) -> str:
    """The path of a new hero's rolls.

    It leaves out the hero's name, so that a What If? which draws another hero keeps the abilities.
    """
    return f"funnel/exam-{exam.number}/{player.id}/hero-{number}"


def _enrol(scene: Scene, player: Player, number: int, entry: Entry) -> None:
    exam, hero = scene.game(Exam), id_for(entry.name, cast_of(scene.state))
    if hero in ("", player.id, *exam.people()):
        raise _name_taken(entry.name)
    path, points = _path(exam, player, number), scene.state.rules.of(Rules).starting_hero_points
    abilities = {ability: scene.roll(f"{path}/{ability}", hero, ability).total for ability in ABILITIES}
    scene.emit(HeroEnrolled(hero, entry, player, number, abilities, points))
