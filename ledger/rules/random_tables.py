"""Rolling on a random table."""

from collections.abc import Collection, Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.random_tables import EntryDrawn, RandomTable, TableAdded, TableConsulted
from ledger.rules.checks import require_faces, require_new_number, require_someone
from ledger.rules.scene import Scene
from projections.handlers import Handlers
from projections.state import State
from projections.words import counted
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def table_called(state: State, id: str) -> RandomTable:
    if id not in state.tables:
        raise Refusal(f'there is no table "{id}"', "campaign table list shows them")
    return state.tables[id]


def draw_entry(scene: Scene, path: str, by: str, table: RandomTable, taken: Collection[int], typed: bool) -> int:
    """The number of an entry that is not `taken`.

    The die has a face for each entry left. A real die cannot shrink, so a typed face is the entry's own number.
    """
    every = range(1, len(table.entries) + 1)
    if not (left := [number for number in every if number not in taken]):
        raise Refusal(f"every entry of {table.name} has come up", "use another table, or allow repeats")
    faces = every if typed else left
    number = faces[scene.roll(path, by, "table-entry", sides=(len(faces),)).total - 1]
    if number in taken:
        raise Refusal(f"{number}, {table.entries[number - 1].name}, has already come up", "roll that die again")
    return number


@deciders.on(TableAdded)
def _add(state: State, decision: TableAdded, _dice: Dice) -> Sequence[Outcome]:
    if len(state.tables.keys() | {decision.table.id}) > limits.RANDOM_TABLES:
        raise Refusal(f"that is past the limit of {limits.RANDOM_TABLES} tables", "replace one that you no longer use")
    return []


@deciders.on(TableConsulted)
def _consult(state: State, decision: TableConsulted, dice: Dice) -> Sequence[Outcome]:
    require_someone(state, decision.by)
    table, scene = table_called(state, decision.table), Scene(state, dice)
    path = require_new_number(state, f"draw/{decision.by}/{table.id}", decision.number)
    taken = set() if decision.repeats else set(state.drawn.get(table.id, ()))
    if not decision.repeats and (left := len(table.entries) - len(taken)) < decision.count:
        raise Refusal(
            f"{table.name} has {counted(left, 'entry', 'entries')} left this issue, and {decision.count} are wanted",
            "roll for fewer, or with --repeats",
        )
    require_faces(decision.draw, decision.count, "one for each entry")
    for place in range(1, decision.count + 1):
        own = path if decision.count == 1 else f"{path}/{place}"
        number = draw_entry(scene, own, decision.by, table, taken, bool(decision.draw.typed))
        scene.emit(EntryDrawn(table.id, decision.by, number, table.entries[number - 1]))
        if not decision.repeats:
            taken.add(number)
    return scene.outcomes
