"""The moves on an open proposal."""

from bisect import bisect_right
from collections.abc import Iterator

from events.story_points.changes import AuctionOpened, AuctionStands, Change, ProposalClosed
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Offer, is_allowed
from ledger.games.story_points.commands.offers.movers import is_hero, names_of, own_move
from ledger.games.story_points.commands.paid_history import other_games
from ledger.games.story_points.rules.prices import color_of, value_of
from ledger.games.story_points.rules.purses import Table
from projections.story_points.state import Proposal
from projections.words import listed


def on_proposal(table: Table, proposal: Proposal, is_stale: bool) -> Iterator[Offer]:
    """A proposal `is_stale` if its What If? can no longer become canon."""
    for offer in _offers(table, proposal, is_stale):
        yield offer._replace(moment=(proposal.number, *offer.moment))


def _offers(table: Table, proposal: Proposal, is_stale: bool) -> Iterator[Offer]:
    if not is_stale and is_allowed(table.state, ProposalClosed(proposal.number, issue=table.state.issue)):
        yield _close(table, proposal)
    if proposal.auction is None:
        yield from _before_an_auction(table, proposal)
    elif proposal.auction.turn:
        yield from _turn(table, proposal.change, proposal.auction)
        yield from _backing(table, proposal.change, proposal.auction)
    reason = fields.text("reason", "Why")
    yield Offer("veto", "Veto the proposal", lambda game, given: game.veto(**given.values), [reason], words=["veto"])


def _close(table: Table, proposal: Proposal) -> Offer:
    change = proposal.change
    others = other_games(table.state) if change.rewrites_history and not change.timeline else []
    return Offer(
        "close",
        f"Close the proposal, and restart {listed(others)} too" if others else "Close the proposal",
        lambda game, _given: game.close(all_games=bool(others)),
        moment=(bool(proposal.auction), *others),
        due=not others,
        canon_only=change.rewrites_history,
    )


def _before_an_auction(table: Table, proposal: Proposal) -> Iterator[Offer]:
    roster = table.economy.roster()
    if silent := [holder.seat for holder in roster if is_hero(holder) and holder.id not in proposal.consents]:
        yield Offer(
            "consent",
            "Consent",
            lambda game, given: game.consent(given.by),
            by=silent,
            together=True,
            words=["consent"],
        )
    color = color_of(proposal.change)
    others = [each for each in roster if each.id not in proposal.change.payers and table.usable(each, color)]
    if others and is_allowed(table.state, AuctionOpened(proposal.number, (others[0].id,), issue=table.state.issue)):
        for holder in others:
            yield own_move(holder, "contest", "contest it", lambda game, id: game.auction(id), [], words=["contest"])


def _turn(table: Table, change: Change, auction: AuctionStands) -> Iterator[Offer]:
    holder, high = table.holder(auction.turn), auction.bids[auction.leader].value
    pledges = auction.bids[holder.id].pledges
    stakes = range(max(1, pledges[holder.id]), pledges[holder.id] + table.usable(holder, color_of(change)) + 1)
    winning = stakes[bisect_right(stakes, high, key=lambda n: value_of(table, change, pledges | {holder.id: n})) :]
    if winning:
        points = fields.number("points", "Points in all", winning[0], winning[-1])
        yield own_move(
            holder, "bid", "bid", lambda game, id, points: game.bid(id, points), [points], due=True, moment=(high,)
        )
    yield own_move(
        holder, "pass", "pass", lambda game, id: game.pass_(id), [], due=True, moment=(high,), words=["pass"]
    )


def _backing(table: Table, change: Change, auction: AuctionStands) -> Iterator[Offer]:
    for holder in table.economy.roster():
        backed = [id for id, bid in auction.bids.items() if holder.id in bid.pledges]
        bidders = [table.holder(id) for id in backed or auction.bids if not auction.bids[id].passed]
        if bidders and holder.id not in auction.bids and (most := table.usable(holder, color_of(change))):
            yield own_move(
                holder,
                "contribute",
                "add to a bid",
                lambda game, id, to, points: game.contribute(id, points, to=to),
                [fields.choice("to", "Whose", names_of(bidders)), fields.number("points", "Points", 1, most)],
                words=["contribute"],
            )
