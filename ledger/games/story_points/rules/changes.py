"""Buying a change, or proposing one and closing on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.story_points import changes
from events.story_points.changes import Change, ChangeSettled
from events.story_points.holders import COLORS, PointsMoved, SheetFiled, SupportChanged
from ledger.games.story_points.rules import roster
from ledger.games.story_points.rules.prices import color_of, is_to_the_comic, price_of
from ledger.games.story_points.rules.purses import Table, drawn
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Proposal
from projections.words import listed
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def open_proposal(table: Table, number: int) -> Proposal:
    proposal = table.economy.proposal
    if proposal is None or proposal.number != number:
        raise Refusal(
            "that proposal is not open" if number else "no proposal is open", "see campaign story-points show"
        )
    return proposal


@deciders.on(changes.ChangeBought)
def _buy(state: State, decision: changes.ChangeBought, dice: Dice) -> Sequence[Outcome]:
    table, change = Table(state, dice), decision.change
    if change.rewrites_history:
        raise Refusal("a change to history must be proposed", "use campaign story-points propose")
    if decision.agreed and not is_to_the_comic(change):
        raise Refusal("only a change to the comic is free by consent", "leave out --agreed, or lower the --tier")
    missing = [] if decision.agreed else _unconsenting(table, [*change.payers])
    _pay(table, change, missing, decision.agreed, None)
    return table.outcomes


def _unconsenting(table: Table, consents: Sequence[str]) -> list[str]:
    return [h.name for h in table.economy.roster() if h.sheet.role == "hero" and h.id not in consents]


def _pay(table: Table, change: Change, missing: list[str], agreed: bool, number: int | None) -> None:
    """Pays for a change, and settles it. `missing` names the heroes who have not consented."""
    price = {id: points for id, points in price_of(table, change).price.items() if points}
    if change.type == "reboot" and missing:
        raise Refusal(f"a reboot needs everyone's consent, and lacks that of {listed(missing)}", "ask them")
    free = agreed and is_to_the_comic(change) and change.type != "reboot"
    for id, points in () if free else price.items():
        table.spend(id, points, color_of(change))
    table.emit(ChangeSettled(change.text, "agreed" if free else "bought", {} if free else price, number))
    _make(table, change)


def _make(table: Table, change: Change) -> None:
    """What a change that has been paid for does to the sheets and the roster."""
    if change.power and change.power not in (sheet := table.holder(change.proposer).sheet).powers:
        table.emit(SheetFiled(replace(sheet, powers=(*sheet.powers, change.power))))
    if change.successor:
        roster.succeed(table, change.proposer, change.successor)
    if change.hero:
        holder = table.holder(change.hero)
        table.emit(changes.HeroRebooted(holder.id), SheetFiled(replace(holder.origin, name=holder.name, nickname="")))
        if holder.support:
            table.emit(SupportChanged(holder.id, -holder.support))


@deciders.on(changes.ChangeProposed)
def _propose(state: State, decision: changes.ChangeProposed, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    if table.economy.proposal or decision.number <= table.economy.proposals:
        raise Refusal("another proposal has the floor", "close or veto it first")
    if successor := decision.change.successor:
        roster.require_successor(table, decision.change.proposer, successor)
    return [price_of(table, decision.change)]


@deciders.on(changes.ConsentGiven)
def _consent(state: State, decision: changes.ConsentGiven, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    if open_proposal(table, decision.number).auction:
        raise Refusal("the change is contested, and at auction", "bid or pass")
    for id in decision.holders:
        table.holder(id)
    return []


@deciders.on(changes.ChangeVetoed)
def _veto(state: State, decision: changes.ChangeVetoed, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    proposal = open_proposal(table, decision.number)
    _settle_auction(table, proposal, {})
    return [*table.outcomes, ChangeSettled(proposal.change.text, "vetoed", {}, proposal.number)]


def _settle_auction(table: Table, proposal: Proposal, paid: dict[str, int]) -> None:
    for bid in proposal.auction.bids.values() if proposal.auction else ():
        for id in bid.pledges:
            table.settle(id, "auction", paid.get(id, 0))


@deciders.on(changes.ProposalClosed)
def _close(state: State, decision: changes.ProposalClosed, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    proposal = open_proposal(table, decision.number)
    change, auction = proposal.change, proposal.auction
    if auction is None:
        missing = _unconsenting(table, proposal.consents)
        _pay(table, change, missing, not missing, proposal.number)
        return table.outcomes
    if auction.turn:
        raise Refusal(f"{table.holder(auction.turn).name} has still to bid or pass", "all but the leader must pass")
    paid = {id: points for id, points in auction.bids[auction.leader].pledges.items() if points}
    _settle_auction(table, proposal, paid)
    is_carried = auction.leader == change.proposer
    table.emit(ChangeSettled(change.text, "bought" if is_carried else "outbid", paid, proposal.number))
    if is_carried:
        _make(table, change)
    return table.outcomes


@deciders.on(changes.HistoryPaid)
def _pay_for_history(state: State, decision: changes.HistoryPaid, dice: Dice) -> Sequence[Outcome]:
    """Takes the payment for a change to history, which is never refused.

    If a holder cannot afford it in this history, it takes what is left, of any colour.
    """
    table, change = Table(state, dice), decision.change
    proposal = table.economy.proposal
    closes = proposal is not None and (proposal.number, proposal.change) == (decision.number, change)
    if proposal and closes:
        _settle_auction(table, proposal, {})
    paid = {}
    for id, owed in decision.payments.items():
        holder = table.economy.holders.get(id)
        colors = list(dict.fromkeys([*table.colors_for(holder, color_of(change)), *COLORS])) if holder else []
        taken = list(drawn(holder.points, colors, owed)) if holder else []
        table.emit(*(PointsMoved(id, color, -points, "payment") for color, points in taken))
        paid[id] = sum(points for _, points in taken)
        if paid[id] < owed:
            table.emit(changes.PaymentFellShort(id, owed, paid[id]))
    result = ChangeSettled(change.text, "bought" if paid else "agreed", paid, decision.number if closes else None)
    return [*table.outcomes, result]


@deciders.on(changes.HistoryRefunded)
def _refund(state: State, decision: changes.HistoryRefunded, dice: Dice) -> Sequence[Outcome]:
    """Gives a payment back. It is never refused, so a holder whom this history lacks gets nothing."""
    table = Table(state, dice)
    for id, purse in decision.purses.items():
        if (holder := table.economy.holders.get(id)) and not holder.retired:
            table.emit(*(PointsMoved(id, color, points, "refund") for color, points in purse.items()))
    return table.outcomes
