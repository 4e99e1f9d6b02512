"""`campaign.story_points`. Each of the classes that it is made of has a file of its own in this folder."""

from collections.abc import Iterable, Iterator

from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.games.story_points.commands.blind_bids import StoryBids
from ledger.games.story_points.commands.colors import StoryColors
from ledger.games.story_points.commands.conflicts import StoryConflicts
from ledger.games.story_points.commands.holders import StoryHolders
from ledger.games.story_points.commands.offers.listing import offers
from ledger.games.story_points.commands.offers.movers import is_hero
from ledger.games.story_points.commands.paid_history import is_stale
from ledger.games.story_points.commands.scenes import StoryScenes
from ledger.games.story_points.pages import page
from ledger.publish.document import Block, Verbatim
from ledger.store.points import Point
from projections.state import State
from projections.story_points.state import Economy
from projections.story_points.views import StoryTable, story_table


class StoryPoints(StoryHolders, StoryColors, StoryScenes, StoryConflicts, StoryBids, Playable):
    _game = "story_points"

    def show(self, *, at: Point | None = None, timeline: str | None = None) -> StoryTable:
        return story_table(self._workspace.view(at, timeline).state)

    def _offers(self, state: State) -> Iterable[Offer]:
        proposal = state.of(Economy).proposal
        return offers(state, proposal is not None and is_stale(self._workspace.store, proposal.change))

    def _seats(self, state: State) -> dict[str, str]:
        """A player keeps the same seat through a change of character."""
        return {holder.seat: holder.name for holder in state.of(Economy).roster() if is_hero(holder)}

    def _page(self, state: State, seat: str | None) -> Iterator[Block]:
        economy = state.of(Economy)
        yield from page(story_table(state))
        for share in (each for each in economy.shares if economy.holders[each.holder].seat == seat):
            yield f"Your share of this panel is {share.points}. No other screen shows it yet. Its fingerprint is:"
            yield Verbatim(economy.sealed_shares[share.holder].hex())


COMMANDS = StoryPoints
