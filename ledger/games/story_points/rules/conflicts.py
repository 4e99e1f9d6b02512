"""Starting a panel conflict, committing points to it, and the Narrator's part in it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.story_points import panels
from events.story_points.holders import Color, Specialty
from events.story_points.panels import ConflictStands, Side
from ledger.games.story_points.rules.panels import void_panel
from ledger.games.story_points.rules.purses import Table, quarter
from ledger.games.story_points.rules.sides import go_on_or_settle, open_conflict, settle, side_of, with_side
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def _commit(table: Table, id: str, points: int, color: Color | None) -> None:
    holder = table.holder(id)
    if points > quarter(holder.held):
        raise Refusal(
            f"{holder.name} has {holder.held} story points, and may commit {quarter(holder.held)}, not {points}",
            "each commits up to a quarter, rounded up",
        )
    table.set_aside(id, points, color or "red", "conflict")


def _allies(table: Table, ids: Iterable[str], specialty: Specialty) -> dict[str, int]:
    """The Specialties of those who do not lead, if the house rules count them."""
    ratings = {id: table.holder(id).sheet.specialties.get(specialty, 0) for id in ids}
    return {id: rating for id, rating in ratings.items() if rating and table.rules.panel_specialty == "each"}


@deciders.on(panels.ConflictStarted)
def _start(state: State, decision: panels.ConflictStarted, dice: Dice) -> Sequence[Outcome]:
    table, (ours, theirs), awaited = Table(state, dice), decision.sides, decision.awaited
    if table.economy.conflict or decision.number <= table.economy.conflicts:
        raise Refusal("another conflict is being fought", "finish it first")
    if ours.keys() & theirs.keys() or not all(sum(each.values()) or each.keys() & awaited for each in decision.sides):
        raise Refusal("a conflict has two sides, and each commits at least a point", "name each holder once")
    table.require_colors(decision.color)
    if decision.color in ("white", "black"):
        raise Refusal(f"a conflict is not fought in {decision.color}", "it takes red, blue or yellow")
    for id, points in (ours | theirs).items():
        _commit(table, id, points, decision.color)
    ratings = [table.holder(next(iter(side))).sheet.specialties.get(decision.specialty, 0) for side in decision.sides]
    cancelled = min(ratings) if decision.opposed else 0
    first, second = (
        Side(side, side, rating - cancelled, allies=_allies(table, list(side)[1:], decision.specialty))
        for side, rating in zip(decision.sides, ratings, strict=True)
    )
    conflict = ConflictStands(decision.number, decision.title, 1, (first, second), decision.color, awaited)
    if table.rules.panel_specialty == "each":
        conflict = replace(conflict, specialty=decision.specialty)
    return [*table.outcomes, conflict]


def _with_stake(table: Table, conflict: ConflictStands, side: Side, id: str, points: int) -> ConflictStands:
    _commit(table, id, points, conflict.color)
    return with_side(conflict, replace(side, committed=side.committed | {id: points}, left=side.left | {id: points}))


@deciders.on(panels.PointsCommitted)
def _commit_own(state: State, decision: panels.PointsCommitted, dice: Dice) -> Sequence[Outcome]:
    table, id = Table(state, dice), decision.holder
    conflict = open_conflict(table, decision.number)
    side = side_of(table, conflict, id)
    if id not in conflict.awaited:
        raise Refusal(f"{table.holder(id).name} has committed already", "see campaign story-points show")
    conflict = replace(conflict, awaited=tuple(each for each in conflict.awaited if each != id))
    go_on_or_settle(table, _with_stake(table, conflict, side, id, decision.points))
    return table.outcomes


@deciders.on(panels.ConflictJoined)
def _join(state: State, decision: panels.ConflictJoined, dice: Dice) -> Sequence[Outcome]:
    table, id = Table(state, dice), decision.holder
    conflict = open_conflict(table, decision.number)
    side = side_of(table, conflict, decision.ally)
    if any(id in each.committed for each in conflict.sides):
        raise Refusal(f"{table.holder(id).name} is on a side, and has committed already", "use commit or share")
    side = replace(side, allies=side.allies | _allies(table, [id], conflict.specialty))
    table.emit(_with_stake(table, conflict, side, id, decision.points))
    return table.outcomes


@deciders.on(panels.SideModified)
def _modify(state: State, decision: panels.SideModified, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict = open_conflict(table, decision.number)
    side = side_of(table, conflict, decision.holder)
    whose = decision.holder if table.rules.panel_specialty == "each" else side.leader
    rating = side.specialties.get(whose, 0)
    rating = max(0, (rating // 2 if decision.halve else rating) + decision.specialty)
    side = replace(side, bonus=side.bonus + decision.bonus, this_panel=side.this_panel + decision.this_panel)
    if whose == side.leader:
        return [with_side(conflict, replace(side, specialty=rating))]
    return [with_side(conflict, replace(side, allies=side.allies | {whose: rating}))]


@deciders.on(panels.GimmickUsed)
def _use_gimmick(state: State, decision: panels.GimmickUsed, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict, holder = open_conflict(table, decision.number), table.holder(decision.holder)
    side = side_of(table, conflict, holder.id)
    if decision.member not in holder.sheet.cast:
        raise Refusal(f"{decision.member} is not in the Supporting Cast of {holder.name}", "add them with edit --cast")
    if holder.used_gimmick:
        raise Refusal(f"{holder.name} has had a Gimmick in this issue", "wait for the next, or use modify")
    return [with_side(conflict, replace(side, bonus=side.bonus + table.rules.gimmick_bonus))]


@deciders.on(panels.ConflictCalledOff)
def _end_early(state: State, decision: panels.ConflictCalledOff, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict = open_conflict(table, decision.number)
    void_panel(table)
    settle(table, conflict)
    return table.outcomes
