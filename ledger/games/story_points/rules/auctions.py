"""An auction for a contested change. What is bid is set aside, and only the winner's is spent."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.story_points.changes import AuctionOpened, AuctionStands, Bid, BidBacked, BidPassed, BidRaised, Change
from ledger.games.story_points.rules.changes import open_proposal
from ledger.games.story_points.rules.prices import color_of, price_of, value_of
from ledger.games.story_points.rules.purses import Table
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(AuctionOpened)
def _open(state: State, decision: AuctionOpened, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    proposal = open_proposal(table, decision.number)
    change, challengers = proposal.change, [table.holder(id).id for id in decision.challengers]
    if proposal.auction:
        raise Refusal("the auction is open already", "bid or pass")
    if change.type == "reboot":
        raise Refusal("a reboot needs everyone's consent, so it cannot be won at auction", "veto it instead")
    if not challengers or len({*challengers, *change.payers}) < len(challengers) + len(change.payers):
        raise Refusal("an auction needs a challenger, and each holder takes one side", "name who contests the change")
    pledges = price_of(table, change).price
    for id, points in pledges.items():
        table.set_aside(id, points, color_of(change), "auction")
    bids = {change.proposer: Bid(pledges, value_of(table, change, pledges))} | {id: Bid({id: 0}) for id in challengers}
    return [*table.outcomes, _stands(bids, change.proposer, change.proposer)]


def _stands(bids: dict[str, Bid], leader: str, last: str) -> AuctionStands:
    """The auction, with the turn given to the first bidder after `last` who has not passed and does not lead."""
    order = list(bids)
    round = order[order.index(last) + 1 :] + order[: order.index(last) + 1]
    return AuctionStands(bids, leader, next((id for id in round if id != leader and not bids[id].passed), ""))


def _auction(table: Table, number: int, mover: str | None = None) -> tuple[Change, AuctionStands]:
    proposal = open_proposal(table, number)
    if not (auction := proposal.auction):
        raise Refusal("nobody has contested the change", "open the bidding with campaign story-points auction NAME")
    if not auction.turn:
        raise Refusal("the bidding is over", "settle it with campaign story-points close")
    if mover is not None and mover != auction.turn:
        turn = table.holder(auction.turn).name
        raise Refusal(f"it is the turn of {turn}, not of {table.holder(mover).name}", f"let {turn} bid or pass")
    return proposal.change, auction


def _pledge(table: Table, change: Change, bid: Bid, id: str, more: int) -> Bid:
    table.set_aside(id, more, color_of(change), "auction")
    pledges = bid.pledges | {id: bid.pledges.get(id, 0) + more}
    return Bid(pledges, value_of(table, change, pledges))


@deciders.on(BidRaised)
def _raise(state: State, decision: BidRaised, dice: Dice) -> Sequence[Outcome]:
    table, id = Table(state, dice), decision.holder
    change, auction = _auction(table, decision.number, id)
    high, old = auction.bids[auction.leader].value, auction.bids[id]
    value = value_of(table, change, old.pledges | {id: decision.points})
    if value <= high or decision.points < old.pledges[id]:
        raise Refusal(
            f"a bid of {decision.points} counts for {value}, and must rise and beat {high}", "bid more, or pass"
        )
    bid = _pledge(table, change, old, id, decision.points - old.pledges[id])
    return [*table.outcomes, _stands(auction.bids | {id: bid}, id, id)]


@deciders.on(BidBacked)
def _back(state: State, decision: BidBacked, dice: Dice) -> Sequence[Outcome]:
    """Adds a backer's points to a bid. That is allowed at any time, and may put the bid in the lead."""
    table, side = Table(state, dice), decision.bidder
    change, auction = _auction(table, decision.number)
    if side not in auction.bids or auction.bids[side].passed:
        raise Refusal(f"{table.holder(side).name} is not bidding", "contribute to one who is")
    if decision.holder in auction.bids or any(
        decision.holder in b.pledges for id, b in auction.bids.items() if id != side
    ):
        raise Refusal(f"{table.holder(decision.holder).name} has taken a side already", "a bidder raises with bid")
    bids = auction.bids | {side: _pledge(table, change, auction.bids[side], decision.holder, decision.points)}
    if side == auction.leader or bids[side].value <= bids[auction.leader].value:
        return [*table.outcomes, replace(auction, bids=bids)]
    return [*table.outcomes, _stands(bids, side, side)]


@deciders.on(BidPassed)
def _pass(state: State, decision: BidPassed, dice: Dice) -> Sequence[Outcome]:
    id = decision.holder
    _, auction = _auction(Table(state, dice), decision.number, id)
    return [_stands(auction.bids | {id: replace(auction.bids[id], passed=True)}, auction.leader, id)]
