"""The sides of the open conflict, and how it is settled."""

from msgspec.structs import replace

from events.errors import Refusal
from events.ids import REFEREE
from events.story_points.panels import ConflictSettled, ConflictStands, Side
from ledger.games.story_points.rules.purses import Table


def open_conflict(table: Table, number: int) -> ConflictStands:
    conflict = table.economy.conflict
    if conflict is None or conflict.number != number:
        raise Refusal(
            "that conflict is not open" if number else "no conflict is open", "see campaign story-points show"
        )
    return conflict


def side_of(table: Table, conflict: ConflictStands, id: str) -> Side:
    for side in conflict.sides:
        if id in side.committed:
            return side
    raise Refusal(f"{table.holder(id).name} is on neither side", "join one with campaign story-points contribute")


def with_side(conflict: ConflictStands, side: Side) -> ConflictStands:
    first, second = (side if each.leader == side.leader else each for each in conflict.sides)
    return replace(conflict, sides=(first, second))


def go_on_or_settle(table: Table, conflict: ConflictStands) -> None:
    """A conflict is over once a side has nothing left, and nobody is still to commit."""
    if conflict.awaited or all(any(side.left.values()) for side in conflict.sides):
        table.emit(conflict)
    else:
        settle(table, conflict)


def settle(table: Table, conflict: ConflictStands) -> None:
    first, second = conflict.sides
    merits = [(side.panels, sum(side.left.values())) for side in conflict.sides]
    victor = REFEREE if merits[0] == merits[1] else first.leader if merits[0] > merits[1] else second.leader
    paid = {id: points // 2 for id, points in (first.committed | second.committed).items()}
    for id, points in paid.items():
        table.settle(id, "conflict", points)
    table.emit(ConflictSettled(conflict.title, victor, (first.panels, second.panels), paid))
