"""How each story-point fact changes the state."""

from events.campaign import IssueOpened
from events.story_points import changes, holders, panels
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Economy, Holder, Proposal

facts: Handlers[None] = Handlers()


@facts.on(holders.SheetFiled)
def _sheet_filed(state: State, event: holders.SheetFiled) -> None:
    state.of(Economy).holders.setdefault(event.sheet.id, Holder.of(event.sheet)).sheet = event.sheet


@facts.on(holders.PointsMoved)
def _points_moved(state: State, event: holders.PointsMoved) -> None:
    holder = state.of(Economy).holders[event.holder]
    holder.points[event.color] += event.change
    if event.stake:
        aside = holder.aside.setdefault(event.stake, {})
        aside[event.color] = aside.get(event.color, 0) + event.aside


@facts.on(holders.SupportChanged)
def _support_changed(state: State, event: holders.SupportChanged) -> None:
    state.of(Economy).holders[event.holder].support += event.change


@facts.on(holders.PointsAllocated)
def _allocated(state: State, event: holders.PointsAllocated) -> None:
    holder = state.of(Economy).holders[event.holder]
    holder.allocated, holder.black_share = True, event.purse.get("black", holder.black_share)


@facts.on(holders.BlackRefreshed)
def _black_refreshed(state: State, event: holders.BlackRefreshed) -> None:
    state.of(Economy).holders[event.holder].black_share = 0


@facts.on(changes.ChangeProposed)
def _proposed(state: State, event: changes.ChangeProposed) -> None:
    economy = state.of(Economy)
    economy.proposals, economy.proposal = event.number, Proposal(event.number, event.change, [*event.change.payers])


@facts.on(changes.ChangePriced)
def _priced(state: State, event: changes.ChangePriced) -> None:
    if proposal := state.of(Economy).proposal:
        proposal.priced = event


@facts.on(changes.ConsentGiven)
def _consented(state: State, event: changes.ConsentGiven) -> None:
    if proposal := state.of(Economy).proposal:
        proposal.consents = list(dict.fromkeys([*proposal.consents, *event.holders]))


@facts.on(changes.AuctionStands)
def _auction_stands(state: State, event: changes.AuctionStands) -> None:
    if proposal := state.of(Economy).proposal:
        proposal.auction = event


@facts.on(changes.ChangeSettled)
def _settled(state: State, event: changes.ChangeSettled) -> None:
    if event.number is not None:
        state.of(Economy).proposal = None


@facts.on(changes.HistoryPaid)
def _history_paid(state: State, event: changes.HistoryPaid) -> None:
    economy = state.of(Economy)
    # A new title owes nothing to the issues of the old one.
    economy.charges = [] if event.change.type == "reboot" else [*economy.charges, event]


@facts.on(changes.HistoryRefunded)
def _history_refunded(state: State, event: changes.HistoryRefunded) -> None:
    economy = state.of(Economy)
    economy.charges = [
        each for each in economy.charges if (each.number, each.change.text) != (event.number, event.text)
    ]


@facts.on(panels.ConflictStands)
def _conflict_stands(state: State, event: panels.ConflictStands) -> None:
    state.of(Economy).conflicts, state.of(Economy).conflict = event.number, event


@facts.on(panels.BlindBidMade)
def _blind_bid_made(state: State, event: panels.BlindBidMade) -> None:
    state.of(Economy).blind_bid = event


@facts.on(panels.BidSealed)
def _bid_sealed(state: State, event: panels.BidSealed) -> None:
    state.of(Economy).sealed[event.leader] = event.fingerprint


@facts.on(panels.PanelRevealed)
def _panel_revealed(state: State, _event: panels.PanelRevealed) -> None:
    state.of(Economy).sealed, state.of(Economy).blind_bid = {}, None


@facts.on(panels.ConflictSettled)
def _conflict_settled(state: State, _event: panels.ConflictSettled) -> None:
    state.of(Economy).conflict = None


@facts.on(IssueOpened)
def _issue_opened(state: State, event: IssueOpened) -> None:
    economy = state.of(Economy)
    economy.charges = [charge for charge in economy.charges if charge.issue >= event.issue]
    for holder in economy.holders.values():
        holder.allocated = False
