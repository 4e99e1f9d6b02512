"""The whole list."""

from collections.abc import Iterator

from ledger.campaign.play.offers import Offer
from ledger.games.story_points.commands.offers import conflicts, narrator, proposals, spending
from ledger.games.story_points.commands.offers.movers import is_hero
from ledger.games.story_points.rules.purses import Table
from projections.state import State


def offers(state: State, is_proposal_stale: bool) -> list[Offer]:
    """Every legal move, with those that are due first."""
    return sorted(_offers(Table.to_look_at(state), is_proposal_stale), key=lambda offer: not offer.due)


def _offers(table: Table, is_proposal_stale: bool) -> Iterator[Offer]:
    economy = table.economy
    if economy.proposal:
        yield from proposals.on_proposal(table, economy.proposal, is_proposal_stale)
    for hero in filter(is_hero, economy.roster()):
        yield from spending.for_colors(table, hero)
    yield from conflicts.in_conflict(table, economy.conflict) if economy.conflict else conflicts.to_start(table)
    for holder in economy.roster():
        if is_hero(holder) or holder.held:
            yield from spending.for_changes(table, holder)
        if is_hero(holder):
            yield from spending.for_support(table, holder)
    yield from narrator.for_the_roster(table)
