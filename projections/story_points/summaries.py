"""One line of English for each story-point event. None gives away a blind bid before its panel is revealed."""

from collections.abc import Mapping

from events.base import Event
from events.ids import REFEREE
from events.story_points import changes, holders, panels
from projections.naming import Naming
from projections.words import counted, listed

CAUSES: dict[holders.Cause, str] = {
    "refresh": "refresh",
    "award": "award",
    "spend": "spent",
    "set-aside": "set aside",
    "returned": "returned",
    "allocation": "allocation",
    "swap": "swap",
    "trade": "trade",
    "tax": "tax on a trade",
    "support": "Fanboy Support",
    "payment": "paid",
    "refund": "refunded",
    "penalty": "penalty",
    "retirement": "retirement",
    "succession": "change of character",
}
_ROLES = {"hero": "a hero", "villain": "a villain", "goons": "a goon squad", "narrator": "the Narrator"}
_RESULTS = {"bought": "is made", "agreed": "is made, free by consent", "outbid": "is outbid", "vetoed": "is vetoed"}


def summary(event: Event, name: Naming) -> str | None:
    return _of_holder(event, name) or _of_change(event, name) or _of_auction(event, name) or _of_panel(event, name)


def purse_in_words(purse: Mapping[holders.Color, int]) -> str:
    return listed(f"{points} {color}" for color, points in purse.items())


def shares_in_words(shares: Mapping[str, int], name: Naming) -> str:
    return listed(f"{name(id)} {points}" for id, points in shares.items())


def specialties_in_words(sheet: holders.HolderSheet) -> str:
    return ", ".join(
        f"{each.title()} {sheet.specialties[each]}" for each in holders.SPECIALTIES if sheet.specialties.get(each)
    )


def _of_holder(event: Event, name: Naming) -> str | None:
    match event:
        case holders.HolderAdded():
            return f"{event.name} joins as {_ROLES[event.role]}"
        case holders.HolderEdited():
            return f"The story-point sheet of {name(event.holder)} is edited"
        case holders.SheetFiled(sheet):
            facts = (
                f"a pool of {sheet.pool}",
                specialties_in_words(sheet),
                sheet.nickname and f'called "{sheet.nickname}"',
                f"Powers: {listed(sheet.powers)}" if sheet.powers else "",
                f"Supporting Cast: {listed(sheet.cast)}" if sheet.cast else "",
            )
            return f"{sheet.name}: {'; '.join(filter(None, facts))}"
        case holders.HolderRenamed():
            return f"A holder of story points is renamed {event.name}"
        case holders.HolderRetired():
            return f"The Narrator retires {name(event.holder)}: {event.reason}"
        case holders.HolderLeft(holder, successor):
            return f"{name(holder)} leaves the roster" + (f", and {name(successor)} takes over" if successor else "")
        case holders.PointsAwarded() | holders.PenaltyGiven():
            gifts = [counted(event.points, "story point")] if event.points else []
            if event.support:
                gifts.append(f"{event.support} Fanboy Support")
            verb = "is awarded" if isinstance(event, holders.PointsAwarded) else "loses"
            return f"{name(event.holder)} {verb} {listed(gifts)}: {event.reason}"
        case holders.PointsAllocated():
            return f"{name(event.holder)} allocates {purse_in_words(event.purse)}"
        case holders.PointsSwapped():
            return f"{name(event.holder)} swaps {purse_in_words(event.given)} for {purse_in_words(event.taken)}"
        case holders.PointsTraded((first, second), (ours, theirs)):
            trade = f"{purse_in_words(ours)} to {name(second)} for {purse_in_words(theirs)}"
            return f"{name(first)} trades {trade}, at a tax of {event.tax} each"
        case holders.SupportBought():
            return f"{name(event.holder)} buys {event.support} Fanboy Support"
        case holders.SupportConverted():
            return f"{name(event.holder)} turns {event.support} Fanboy Support into story points"
        case holders.SupportChanged():
            return f"{name(event.holder)} {event.change:+} Fanboy Support"
        case holders.PointsMoved():
            color, amount = "" if event.color == "white" else f"{event.color} ", event.change or event.aside
            stake = f" ({event.stake})" if event.stake else ""
            return f"{name(event.holder)} {amount:+} {color}story points: {CAUSES[event.cause]}{stake}"
        case holders.BlackRefreshed():
            return f"The Black of {name(event.holder)} refreshes"
    return None


def _change(change: changes.Change) -> str:
    return f'"{change.text}" ({change.type}{f", the timeline {change.timeline}" if change.timeline else ""})'


def _of_change(event: Event, name: Naming) -> str | None:
    match event:
        case changes.ChangeBought(change):
            return f"{name.all(change.payers)}: {_change(change)}{', which everyone agrees to' if event.agreed else ''}"
        case changes.ChangeProposed(_, change):
            return f"A proposal from {name.all(change.payers)}: {_change(change)}"
        case changes.ChangePriced():
            return f"It is {event.tier.title()}, and costs {event.cost}. To pay: {shares_in_words(event.price, name)}"
        case changes.ConsentGiven():
            return f"The proposal has the consent of {name.all(event.holders)}"
        case changes.ChangeVetoed():
            return f"The Narrator vetoes the proposal: {event.reason}"
        case changes.ProposalClosed():
            return "The proposal is closed"
        case changes.ChangeSettled():
            paid = f". Paid: {shares_in_words(event.paid, name)}" if event.paid else ""
            return f'The change "{event.text}" {_RESULTS[event.result]}{paid}'
        case changes.HeroRebooted():
            return f"{name(event.holder)} is rebooted, and starts again from the origin"
        case changes.HistoryPaid():
            price = f"paid for by {shares_in_words(event.payments, name)}" if event.payments else "free by consent"
            return f"History is changed by {_change(event.change)}, {price}"
        case changes.HistoryRefunded():
            shares = shares_in_words({id: sum(purse.values()) for id, purse in event.purses.items()}, name)
            return f'The referee refunds what was paid for "{event.text}": {shares}'
        case changes.PaymentFellShort():
            return f"{name(event.holder)} owes {event.owed} for changing history, and in this one can pay {event.paid}"
    return None


def auction_in_words(auction: changes.AuctionStands, name: Naming) -> str:
    turn = f"{name(auction.turn)} is to bid or pass" if auction.turn else "the bidding is over"
    return f"{name(auction.leader)} leads, with a bid worth {auction.bids[auction.leader].value}; {turn}"


def _of_auction(event: Event, name: Naming) -> str | None:
    match event:
        case changes.AuctionOpened():
            return f"The proposal goes to auction, contested by {name.all(event.challengers)}"
        case changes.BidRaised():
            return f"{name(event.holder)} bids {event.points}"
        case changes.BidBacked():
            return f"{name(event.holder)} adds {event.points} to the bid of {name(event.bidder)}"
        case changes.BidPassed():
            return f"{name(event.holder)} passes"
        case changes.AuctionStands():
            return auction_in_words(event, name)
    return None


def side_in_words(side: panels.Side, name: Naming) -> str:
    extra = f", {side.bonus + side.this_panel:+} on this bid" if side.bonus + side.this_panel else ""
    won = counted(side.panels, "panel")
    return f"{shares_in_words(side.left, name)} left (Specialty {side.specialty}{extra}, {won} won)"


def _of_panel(event: Event, name: Naming) -> str | None:
    match event:
        case panels.ConflictStarted(_, title, (ours, theirs)):
            opposed = f", with opposed {event.specialty.title()}s" if event.opposed else ""
            sides = " against ".join(
                listed(name(id) if id in event.awaited else f"{name(id)} {points}" for id, points in side.items())
                for side in (ours, theirs)
            )
            return f'The conflict "{title}": {sides}{opposed}'
        case panels.ConflictJoined():
            return f"{name(event.holder)} commits {event.points} to the side of {name(event.ally)}"
        case panels.PointsCommitted():
            return f"{name(event.holder)} commits {event.points}"
        case panels.GimmickUsed():
            return f"{name(event.holder)} fights for {event.member}, as a Gimmick"
        case panels.SideModified():
            return f"The Narrator modifies the side of {name(event.holder)}: {event.reason}"
        case panels.ConflictStands():
            return f"Panel {event.panel}: {'; '.join(side_in_words(side, name) for side in event.sides)}"
        case panels.BlindBidMade():
            return f"A blind bid is made for panel {event.panel}"
        case panels.BidSealed():
            return f"The bid of {name(event.leader)}'s side has the fingerprint {event.fingerprint.hex()}"
        case panels.ShareBid():
            return f"{name(event.holder)} bids a blind share for panel {event.panel}"
        case panels.ShareSealed():
            return f"The share of {name(event.holder)} is in"
        case panels.PanelOpened():
            return f"The Narrator reveals panel {event.panel}"
        case panels.PanelRevealed():
            return _panel(event, name)
        case panels.ConflictCalledOff():
            return f"The Narrator ends the conflict early: {event.reason}"
        case panels.ConflictSettled(title, victor, won):
            score = f"on {counted(max(won), 'panel')} to {min(won)}"
            return f'"{title}" goes to {name(victor)}, {score}. Paid: {shares_in_words(event.paid, name)}'
    return None


def _bidders(bid: panels.ShownBid) -> dict[str, int]:
    """Who bid what. The Narrator's pool bids in the name of the goons that it pays for."""
    return bid.shares if bid.shares.keys() - {REFEREE} else {bid.leader: bid.points}


def _panel(event: panels.PanelRevealed, name: Naming) -> str:
    bids = "; ".join(
        f"{listed(f'{name(id)} bid {points}' for id, points in _bidders(bid).items())}, worth {bid.value}"
        + (f' ("{bid.says}")' if bid.says else "")
        for bid in event.bids
    )
    if not event.bids:
        return f"Panel {event.panel} is void, and its bids are returned unseen"
    if len(event.bids) == 1:
        return f"Panel {event.panel} is void, and its one bid is returned: {bids}"
    winners = next((name.all(_bidders(bid)) for bid in event.bids if bid.leader == event.winner), "nobody")
    return f"Panel {event.panel} goes to {winners}: {bids}"
