"""Renaming a holder, retiring one, and a player's change of character."""

from collections.abc import Sequence

from msgspec.structs import replace

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.ids import REFEREE
from events.story_points.changes import Successor
from events.story_points.holders import (
    Cause,
    HolderLeft,
    HolderRenamed,
    HolderRetired,
    HolderSheet,
    PointsMoved,
    SheetFiled,
    SupportChanged,
)
from ledger.games.story_points.rules.purses import Table
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Holder
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(HolderRenamed)
def _rename(state: State, decision: HolderRenamed, dice: Dice) -> Sequence[Outcome]:
    return [SheetFiled(replace(Table(state, dice).holder(decision.holder).sheet, name=decision.name))]


@deciders.on(HolderRetired)
def _retire(state: State, decision: HolderRetired, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    if decision.holder == REFEREE:
        raise Refusal("the Narrator's pool cannot be retired", "change it with campaign story-points edit")
    _empty(table, table.holder(decision.holder), "retirement")
    return [*table.outcomes, HolderLeft(decision.holder)]


def _empty(table: Table, holder: Holder, cause: Cause) -> None:
    if holder.id in table.economy.at_stake():
        raise Refusal(f"{holder.name} has a part in the open proposal or conflict", "settle that first")
    table.emit(*[PointsMoved(holder.id, color, -points, cause) for color, points in holder.points.items() if points])
    if holder.support:
        table.emit(SupportChanged(holder.id, -holder.support))


def require_successor(table: Table, id: str, successor: Successor) -> None:
    if (holder := table.holder(id)).sheet.role != "hero":
        raise Refusal(f"{holder.name} is no player's hero", "use campaign story-points retire, and then add")
    if (known := table.economy.holders.get(successor.id)) and not known.retired:
        raise Refusal(f"{known.name} already holds story points", "name a new hero, or one who has retired")
    if not known and len(table.economy.holders) > limits.PEOPLE_IN_A_GAME:
        raise Refusal(f"the campaign is at the limit of {limits.PEOPLE_IN_A_GAME} holders", "start another campaign")


def succeed(table: Table, id: str, successor: Successor) -> None:
    """The player's pool and points pass to the new hero. The fans do not. A hero who returns has the old sheet."""
    require_successor(table, id, successor)
    holder, known = table.holder(id), table.economy.holders.get(successor.id)
    sheet = known.sheet if known else HolderSheet(successor.id, successor.name, "hero", 0, {})
    sheet = replace(sheet, role="hero", pool=holder.sheet.pool, specialties=sheet.specialties | successor.specialties)
    passed_on = [PointsMoved(sheet.id, color, n, "succession") for color, n in holder.points.items() if n]
    _empty(table, holder, "succession")
    table.emit(SheetFiled(sheet), *passed_on, HolderLeft(id, sheet.id))
