"""Allocating, swapping and trading colours."""

from collections.abc import Sequence

from events.base import Outcome
from events.errors import Refusal
from events.story_points.holders import COLORS, Cause, PointsAllocated, PointsMoved, PointsSwapped, PointsTraded, Purse
from ledger.games.story_points.rules.purses import Table, drawn
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Holder
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
LEAST_TAX = 1


def _colored(table: Table, id: str, doing: str, *systems: str) -> Holder:
    holder = table.holder(id)
    if table.rules.colors not in systems:
        raise Refusal(f"there is no {doing} unless colors is {' or '.join(systems)}", "see campaign rules show")
    if not table.uses_colors(holder):
        raise Refusal(f"{holder.name} is the Narrator's, and has no colours", "only heroes do")
    return holder


def _require_no_bidding(table: Table, doing: str) -> None:
    proposal = table.economy.proposal
    if table.economy.conflict or (proposal and proposal.auction):
        raise Refusal(f"there is no {doing} during bidding", "finish the auction or the conflict first")


def _require_four_colors(*purses: Purse) -> None:
    if any("white" in purse for purse in purses):
        raise Refusal("white is not one of the four colours", "use red, blue, yellow or black")


def _exchange(table: Table, holder: Holder, given: Purse, taken: Purse, cause: Cause) -> None:
    for color, points in given.items():
        if holder.points[color] < points:
            raise Refusal(f"{holder.name} has {holder.points[color]} {color} story points, not {points}", "give fewer")
    table.emit(*(PointsMoved(holder.id, color, -points, cause) for color, points in given.items()))
    table.emit(*(PointsMoved(holder.id, color, points, cause) for color, points in taken.items()))


@deciders.on(PointsAllocated)
def _allocate(state: State, decision: PointsAllocated, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    holder, total = _colored(table, decision.holder, "allocating", "four"), sum(decision.purse.values())
    _require_four_colors(decision.purse)
    if holder.allocated:
        raise Refusal(f"{holder.name} has allocated for this issue", "swap two for one, or wait for the refresh")
    if total != holder.points["white"] or not total:
        raise Refusal(
            f"{holder.name} has {holder.points['white']} points to allocate, not {total}", "allocate them all"
        )
    if holder.black_share and "black" in decision.purse:
        raise Refusal(f"the Black of {holder.name} does not refresh in this issue", "allocate the other three")
    _exchange(table, holder, {"white": total}, decision.purse, "allocation")
    return table.outcomes


@deciders.on(PointsSwapped)
def _swap(state: State, decision: PointsSwapped, dice: Dice) -> Sequence[Outcome]:
    table, given, taken = Table(state, dice), decision.given, decision.taken
    holder = _colored(table, decision.holder, "swapping", "four", "five")
    if not (decision.emergency and table.rules.colors == "four"):
        _require_no_bidding(table, "swapping")
    gave, took = sum(given.values()), sum(taken.values())
    if table.rules.colors == "four":
        _require_four_colors(given, taken)
        fair, rate = gave == 2 * took, "two points for one of another colour"
    else:
        fair = (set(given) == {"white"} and took == 2 * gave) or (set(taken) == {"white"} and gave == 2 * took)
        rate = "one white point for two coloured ones, or two coloured for one white"
    if not (fair and gave) or given.keys() & taken.keys():
        raise Refusal(f"a swap is {rate}", "change the numbers or the colours")
    _exchange(table, holder, given, taken, "swap")
    return table.outcomes


@deciders.on(PointsTraded)
def _trade(state: State, decision: PointsTraded, dice: Dice) -> Sequence[Outcome]:
    table, purses = Table(state, dice), decision.purses
    traders = [_colored(table, id, "trading", "four") for id in decision.holders]
    _require_no_bidding(table, "trading")
    _require_four_colors(*purses)
    if traders[0] is traders[1] or sum(purses[0].values()) != sum(purses[1].values()) or not purses[0]:
        raise Refusal("a trade is one point for one, between two heroes", "have each give as many as the other")
    if decision.tax < LEAST_TAX:
        raise Refusal(f"the tax on a trade is at least {LEAST_TAX}", "give a higher --tax")
    for holder, given, taken in zip(traders, purses, purses[::-1], strict=True):
        _exchange(table, holder, given, taken, "trade")
        # The tax comes first from the colours that the holder gave, and last from those just received.
        order = sorted(COLORS, key=lambda color: (color not in given, color in taken))
        if holder.held < decision.tax:
            raise Refusal(f"{holder.name} cannot pay a tax of {decision.tax}", "lower the --tax")
        table.emit(
            *[PointsMoved(holder.id, color, -n, "tax") for color, n in drawn(holder.points, order, decision.tax)]
        )
    return table.outcomes
