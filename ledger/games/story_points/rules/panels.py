"""A panel conflict. Until both sides are in, no outcome depends on what was bid."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.ids import REFEREE
from events.story_points import panels
from events.story_points.holders import Color
from events.story_points.panels import BlindBidMade, ConflictStands, PanelRevealed, ShownBid, Side
from ledger.games.story_points.rules.purses import Table, quarter
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def opening_of(bid: BlindBidMade) -> str:
    """The text whose SHA-256 is the bid's fingerprint."""
    return " ".join([bid.salt.hex(), *(f"{id}={points}" for id, points in bid.pledges.items())])


def _open_conflict(table: Table, number: int) -> ConflictStands:
    conflict = table.economy.conflict
    if conflict is None or conflict.number != number:
        raise Refusal(
            "that conflict is not open" if number else "no conflict is open", "see campaign story-points show"
        )
    return conflict


def _side_of(table: Table, conflict: ConflictStands, id: str) -> Side:
    for side in conflict.sides:
        if id in side.committed:
            return side
    raise Refusal(f"{table.holder(id).name} is on neither side", "join one with campaign story-points contribute")


def _with_side(conflict: ConflictStands, side: Side) -> ConflictStands:
    first, second = (side if each.leader == side.leader else each for each in conflict.sides)
    return replace(conflict, sides=(first, second))


def _commit(table: Table, id: str, points: int, color: Color | None) -> None:
    holder = table.holder(id)
    if points > quarter(holder.held):
        raise Refusal(
            f"{holder.name} has {holder.held} story points, and may commit {quarter(holder.held)}, not {points}",
            "each commits up to a quarter, rounded up",
        )
    table.set_aside(id, points, color or "red", "conflict")


@deciders.on(panels.ConflictStarted)
def _start(state: State, decision: panels.ConflictStarted, dice: Dice) -> Sequence[Outcome]:
    table, (ours, theirs) = Table(state, dice), decision.sides
    if table.economy.conflict or decision.number <= table.economy.conflicts:
        raise Refusal("another conflict is being fought", "finish it first")
    if ours.keys() & theirs.keys() or not all(sum(side.values()) for side in decision.sides):
        raise Refusal("a conflict has two sides, and each commits at least a point", "name each holder once")
    table.require_colors(decision.color)
    if decision.color in ("white", "black"):
        raise Refusal(f"a conflict is not fought in {decision.color}", "it takes red, blue or yellow")
    for id, points in (ours | theirs).items():
        _commit(table, id, points, decision.color)
    ratings = [table.holder(next(iter(side))).sheet.specialties.get(decision.specialty, 0) for side in decision.sides]
    cancelled = min(ratings) if decision.opposed else 0
    sides = Side(ours, ours, ratings[0] - cancelled), Side(theirs, theirs, ratings[1] - cancelled)
    return [*table.outcomes, ConflictStands(decision.number, decision.title, 1, sides, decision.color)]


@deciders.on(panels.ConflictJoined)
def _join(state: State, decision: panels.ConflictJoined, dice: Dice) -> Sequence[Outcome]:
    table, stake = Table(state, dice), {decision.holder: decision.points}
    conflict = _open_conflict(table, decision.number)
    side = _side_of(table, conflict, decision.ally)
    if any(decision.holder in each.committed for each in conflict.sides):
        raise Refusal(f"{table.holder(decision.holder).name} has committed already", "add to a bid with --with")
    _commit(table, decision.holder, decision.points, conflict.color)
    return [
        *table.outcomes,
        _with_side(conflict, replace(side, committed=side.committed | stake, left=side.left | stake)),
    ]


@deciders.on(panels.SideModified)
def _modify(state: State, decision: panels.SideModified, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict = _open_conflict(table, decision.number)
    side = _side_of(table, conflict, decision.holder)
    specialty = max(0, (side.specialty // 2 if decision.halve else side.specialty) + decision.specialty)
    bonus, this_panel = side.bonus + decision.bonus, side.this_panel + decision.this_panel
    return [_with_side(conflict, replace(side, specialty=specialty, bonus=bonus, this_panel=this_panel))]


@deciders.on(BlindBidMade)
def _bid(state: State, decision: BlindBidMade, dice: Dice) -> Sequence[Outcome]:
    """Seals a blind bid, and reveals the panel once both bids are in.

    No refusal may state the bid, since a replay would record its words for all to read.
    """
    table = Table(state, dice)
    conflict, waiting = _open_conflict(table, decision.number), table.economy.blind_bid
    side = _side_of(table, conflict, next(iter(decision.pledges), ""))
    if side.leader in table.economy.sealed or decision.panel != conflict.panel:
        raise Refusal(f"it is not the turn of {table.holder(side.leader).name}'s side to bid", "let the other side bid")
    if any(points > side.left.get(id, -1) for id, points in decision.pledges.items()):
        raise Refusal("the bid is more than its holders have left on that side", "see campaign story-points show")
    least = min(table.rules.least_panel_bid, sum(side.left.values()))
    if sum(decision.pledges.values()) < least:
        raise Refusal(f"a bid is at least {least}", "bid more")
    table.emit(panels.BidSealed(side.leader, sha256(opening_of(decision).encode()).digest()))
    if waiting:
        _reveal(table, conflict, [waiting, decision])
    return table.outcomes


def _shown(table: Table, side: Side, bid: BlindBidMade) -> ShownBid:
    value = max(0, table.worth(bid.pledges) + quarter(side.specialty) + side.bonus + side.this_panel)
    return ShownBid(side.leader, sum(bid.pledges.values()), value, bid.says, opening_of(bid))


def _reveal(table: Table, conflict: ConflictStands, bids: list[BlindBidMade]) -> None:
    by_leader = {_side_of(table, conflict, next(iter(bid.pledges))).leader: bid for bid in bids}
    first, second = (_shown(table, side, by_leader[side.leader]) for side in conflict.sides)
    winner = None if first.value == second.value else max(first, second, key=lambda bid: bid.value).leader
    table.emit(PanelRevealed(conflict.panel, (first, second), winner))
    for side in conflict.sides:
        left = {id: points - by_leader[side.leader].pledges.get(id, 0) for id, points in side.left.items()}
        conflict = _with_side(
            conflict, replace(side, left=left, this_panel=0, panels=side.panels + (side.leader == winner))
        )
    if all(any(side.left.values()) for side in conflict.sides):
        table.emit(replace(conflict, panel=conflict.panel + 1))
    else:
        _settle(table, conflict)


def _settle(table: Table, conflict: ConflictStands) -> None:
    first, second = conflict.sides
    merits = [(side.panels, sum(side.left.values())) for side in conflict.sides]
    victor = REFEREE if merits[0] == merits[1] else first.leader if merits[0] > merits[1] else second.leader
    paid = {id: points // 2 for id, points in (first.committed | second.committed).items()}
    for id, points in paid.items():
        table.settle(id, "conflict", points)
    table.emit(panels.ConflictSettled(conflict.title, victor, (first.panels, second.panels), paid))


def void_panel(table: Table) -> None:
    """Reveals a bid that was never answered. It was never taken from its side, so it is not lost."""
    conflict, bid = table.economy.conflict, table.economy.blind_bid
    if conflict and bid:
        side = _side_of(table, conflict, next(iter(bid.pledges)))
        table.emit(
            PanelRevealed(conflict.panel, (_shown(table, side, bid),)), replace(conflict, panel=conflict.panel + 1)
        )


@deciders.on(panels.ConflictCalledOff)
def _end_early(state: State, decision: panels.ConflictCalledOff, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict = _open_conflict(table, decision.number)
    void_panel(table)
    _settle(table, conflict)
    return table.outcomes
