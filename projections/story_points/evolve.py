"""How each story-point fact changes the state."""

from itertools import count

from events.campaign import IssueOpened
from events.story_points import changes, holders, panels
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Economy, Holder, PastScene, Proposal

facts: Handlers[None] = Handlers()
_SCENES_KEPT, _STUNTS_KEPT = 8, 20


@facts.on(holders.SheetFiled)
def _sheet_filed(state: State, event: holders.SheetFiled) -> None:
    holder = state.of(Economy).holders.setdefault(event.sheet.id, Holder.of(event.sheet))
    holder.former_names = [name for name in (holder.name, *holder.former_names) if name != event.sheet.name]
    holder.sheet, holder.retired = event.sheet, False


@facts.on(holders.HolderLeft)
def _holder_left(state: State, event: holders.HolderLeft) -> None:
    holder = state.of(Economy).holders[event.holder]
    if heir := state.of(Economy).holders.get(event.successor):
        heir.seat, heir.awarded = holder.seat, holder.awarded
        heir.allocated, heir.black_share = holder.allocated, holder.black_share
        # If this hero ever comes back, it is not to the seat that the heir now has.
        taken = {each.seat for each in state.of(Economy).holders.values()}
        holder.seat = next(seat for number in count(2) if (seat := f"{holder.id}.{number}") not in taken)
    holder.retired, holder.awarded, holder.allocated, holder.black_share = True, {}, False, 0


@facts.on(holders.PointsMoved)
def _points_moved(state: State, event: holders.PointsMoved) -> None:
    holder = state.of(Economy).holders[event.holder]
    holder.points[event.color] += event.change
    if event.cause in ("award", "penalty"):
        holder.awarded[event.color] = max(0, holder.awarded.get(event.color, 0) + event.change)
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
    economy.proposals = event.number
    economy.proposal = Proposal(event.number, event.change, [*event.change.payers], event.issue)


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
    economy = state.of(Economy)
    if event.number is not None and (proposal := economy.proposal):
        economy.proposal = None
        if event.result != "vetoed":
            _remember(economy, proposal.change, proposal.issue, is_made=event.result != "outbid")


@facts.on(changes.ChangeBought)
def _bought(state: State, event: changes.ChangeBought) -> None:
    _remember(state.of(Economy), event.change, event.issue, is_made=True)


def _remember(economy: Economy, change: changes.Change, issue: int, is_made: bool) -> None:
    if change.type not in changes.TO_HISTORY:
        _keep_scene(economy, change.text, issue, change.type, change.tier)
    if change.type == "stunt" and is_made:
        holder = economy.holders[change.proposer]
        holder.stunts = list(dict.fromkeys([*holder.stunts, change.text]))[-_STUNTS_KEPT:]


def _keep_scene(
    economy: Economy, title: str, issue: int, type: changes.ChangeType | None = None, tier: changes.Tier | None = None
) -> None:
    number = economy.scenes[-1].number + 1 if economy.scenes else 1
    economy.scenes = [*economy.scenes, PastScene(number, title, issue, type, tier)][-_SCENES_KEPT:]


@facts.on(changes.HeroRebooted)
def _rebooted(state: State, event: changes.HeroRebooted) -> None:
    state.of(Economy).holders[event.holder].stunts = []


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


@facts.on(panels.ConflictStarted)
def _conflict_started(state: State, event: panels.ConflictStarted) -> None:
    state.of(Economy).conflict_began = event.issue


@facts.on(panels.GimmickUsed)
def _gimmick_used(state: State, event: panels.GimmickUsed) -> None:
    state.of(Economy).holders[event.holder].used_gimmick = True


@facts.on(panels.ConflictStands)
def _conflict_stands(state: State, event: panels.ConflictStands) -> None:
    state.of(Economy).conflicts, state.of(Economy).conflict = event.number, event


@facts.on(panels.BlindBidMade)
def _blind_bid_made(state: State, event: panels.BlindBidMade) -> None:
    state.of(Economy).blind_bids.append(event)


@facts.on(panels.ShareBid)
def _share_bid(state: State, event: panels.ShareBid) -> None:
    state.of(Economy).shares.append(event)


@facts.on(panels.ShareSealed)
def _share_sealed(state: State, event: panels.ShareSealed) -> None:
    state.of(Economy).sealed_shares[event.holder] = event.fingerprint


@facts.on(panels.BidSealed)
def _bid_sealed(state: State, event: panels.BidSealed) -> None:
    state.of(Economy).sealed[event.leader] = event.fingerprint


@facts.on(panels.PanelRevealed)
def _panel_revealed(state: State, _event: panels.PanelRevealed) -> None:
    economy = state.of(Economy)
    economy.sealed, economy.sealed_shares, economy.blind_bids, economy.shares = {}, {}, [], []


@facts.on(panels.ConflictSettled)
def _conflict_settled(state: State, event: panels.ConflictSettled) -> None:
    economy = state.of(Economy)
    economy.conflict = None
    _keep_scene(economy, event.title, economy.conflict_began)


@facts.on(IssueOpened)
def _issue_opened(state: State, event: IssueOpened) -> None:
    economy = state.of(Economy)
    economy.charges = [charge for charge in economy.charges if charge.issue >= event.issue]
    for holder in economy.holders.values():
        holder.allocated, holder.awarded, holder.used_gimmick = False, {}, False
