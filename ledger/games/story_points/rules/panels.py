"""A panel's blind bids. Until one of them opens the panel, neither an outcome nor a refusal depends on what was bid.

Otherwise a What If? could learn a bid by replaying it on other facts. So the library checks a bid's size as it is
made, and one that no longer fits when it is revealed counts for the nearest that does.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.story_points import panels
from events.story_points.panels import BlindBidMade, ConflictStands, PanelRevealed, ShareBid, ShownBid, Side
from ledger.games.story_points.rules.purses import Table, quarter
from ledger.games.story_points.rules.sides import go_on_or_settle, open_conflict, side_of, with_side
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
Blind = BlindBidMade | ShareBid


def opening_of(bid: Blind) -> str:
    """The text whose SHA-256 is the bid's fingerprint."""
    return " ".join([bid.salt.hex(), *(f"{id}={points}" for id, points in bid.pledges.items())])


def fingerprint_of(opening: str) -> bytes:
    return sha256(opening.encode()).digest()


def nearest_allowed(table: Table, side: Side, pledges: Mapping[str, int]) -> dict[str, int]:
    """The pledges, cut to what each has left. Those with the most left make up the least that a side may bid."""
    allowed = {id: min(pledges.get(id, 0), left) for id, left in side.left.items()}
    for id in sorted(side.left, key=lambda id: -side.left[id]):
        short = max(0, table.rules.least_panel_bid - sum(allowed.values()))
        allowed[id] = min(side.left[id], allowed[id] + short)
    return allowed


def share_range(table: Table, side: Side, id: str) -> range:
    """What a member may put in. It rests on public facts alone, and never on an ally's share."""
    return range(nearest_allowed(table, side, {})[id], side.left[id] + 1)


def side_to_bid(table: Table, bid: Blind) -> Side:
    """The side that a bid is for, if it is the bidder's turn."""
    conflict, economy, bidder = open_conflict(table, bid.number), table.economy, next(iter(bid.pledges), "")
    side = side_of(table, conflict, bidder)
    if conflict.awaited:
        raise Refusal(f"{table.holder(conflict.awaited[0]).name} has still to commit", "bids come after that")
    if side.leader in economy.sealed or bid.panel != conflict.panel:
        raise Refusal(f"it is not the turn of {table.holder(side.leader).name}'s side to bid", "let the other side bid")
    if isinstance(bid, BlindBidMade):
        if side.left.keys() & economy.sealed_shares.keys():
            raise Refusal("that side is bidding in shares", "put in the rest with campaign story-points share")
    elif bidder in economy.sealed_shares:
        raise Refusal(f"the share of {table.holder(bidder).name} is in already", "wait for the others")
    elif not side.left[bidder]:
        raise Refusal(f"{table.holder(bidder).name} has nothing left to bid", "let the others bid")
    return side


def require_size(table: Table, side: Side, bid: Blind) -> None:
    """No refusal may state the bid."""
    if isinstance(bid, ShareBid):
        if bid.points not in (allowed := share_range(table, side, bid.holder)):
            name = table.holder(bid.holder).name
            raise Refusal(f"the share of {name} is from {allowed[0]} to {allowed[-1]}", "bid again")
        return
    if any(points > side.left.get(id, -1) for id, points in bid.pledges.items()):
        raise Refusal("the bid is more than its holders have left on that side", "see campaign story-points show")
    least = min(table.rules.least_panel_bid, sum(side.left.values()))
    if sum(bid.pledges.values()) < least:
        raise Refusal(f"a bid is at least {least}", "bid more")


@deciders.on(BlindBidMade, ShareBid)
def _bid(state: State, decision: Blind, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    side, fingerprint = side_to_bid(table, decision), fingerprint_of(opening_of(decision))
    if decision.opens is None:
        require_size(table, side, decision)
    if isinstance(decision, ShareBid):
        table.emit(panels.ShareSealed(decision.holder, fingerprint))
    else:
        table.emit(panels.BidSealed(side.leader, fingerprint))
    if decision.opens is not False and not table.economy.still_to_bid():
        _reveal(table, open_conflict(table, decision.number), [*_pending(table), decision])
    return table.outcomes


@deciders.on(panels.PanelOpened)
def _open(state: State, decision: panels.PanelOpened, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    conflict = open_conflict(table, decision.number)
    if conflict.awaited or table.economy.still_to_bid() or decision.panel != conflict.panel:
        raise Refusal("the panel's bids are not all in", "the last of them will reveal it")
    _reveal(table, conflict, _pending(table))
    return table.outcomes


def _pending(table: Table) -> list[Blind]:
    return [*table.economy.blind_bids, *table.economy.shares]


def _specialty(table: Table, side: Side, shares: Mapping[str, int]) -> int:
    """What Specialties add to a bid. Goons whom the Narrator's pool pays for count theirs too."""
    if table.rules.panel_specialty == "leader":
        return quarter(side.specialty)
    paid_for = {id for id, points in side.committed.items() if not points and table.holder(id).sheet.role == "goons"}
    return sum(quarter(rating) for id, rating in side.specialties.items() if id in shares or id in paid_for)


def _shown(table: Table, side: Side, pending: Sequence[Blind]) -> tuple[ShownBid, Side]:
    """A side's bid, and the side once it has lost those points."""
    bids = [bid for bid in pending if next(iter(bid.pledges)) in side.left]
    pledges, is_of_first_release = {id: n for bid in bids for id, n in bid.pledges.items()}, bids[0].opens is None
    if not is_of_first_release:
        pledges = nearest_allowed(table, side, pledges)
    shares = {id: points for id, points in pledges.items() if points}
    value = max(0, table.worth(shares) + _specialty(table, side, shares) + side.bonus + side.this_panel)
    openings = {bid.holder: opening_of(bid) for bid in bids if isinstance(bid, ShareBid)}
    shown = ShownBid(
        side.leader, sum(shares.values()), value, " / ".join(bid.says for bid in bids if bid.says),
        "" if openings else opening_of(bids[0]), {} if is_of_first_release else shares, openings,
    )  # fmt: skip
    return shown, replace(side, left={id: left - shares.get(id, 0) for id, left in side.left.items()}, this_panel=0)


def _reveal(table: Table, conflict: ConflictStands, pending: Sequence[Blind]) -> None:
    (first, ours), (second, theirs) = (_shown(table, side, pending) for side in conflict.sides)
    winner = None if first.value == second.value else max(first, second, key=lambda bid: bid.value).leader
    table.emit(PanelRevealed(conflict.panel, (first, second), winner))
    for side in (ours, theirs):
        conflict = with_side(conflict, replace(side, panels=side.panels + (side.leader == winner)))
    go_on_or_settle(table, replace(conflict, panel=conflict.panel + 1))


def void_panel(table: Table) -> None:
    """Passes over a panel that was never revealed. Its bids were never taken from their sides, so they are not lost."""
    conflict, pending = table.economy.conflict, _pending(table)
    if conflict and pending:
        shown = tuple(
            _shown(table, side_of(table, conflict, next(iter(bid.pledges))), [bid])[0]
            for bid in pending
            if bid.opens is None
        )
        table.emit(PanelRevealed(conflict.panel, shown), replace(conflict, panel=conflict.panel + 1))
