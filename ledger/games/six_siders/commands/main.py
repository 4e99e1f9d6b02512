"""`campaign.six_siders`: a whole game, led by questions. The single moves are in `moves`."""

from collections.abc import Callable, Iterable

from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.games.six_siders.commands.host import Host, Question
from ledger.games.six_siders.commands.moves import SixSidersMoves
from ledger.games.six_siders.commands.offers import offers
from ledger.transactions.moves import Move
from projections.six_siders.views import Scoreboard
from projections.state import State


class SixSiders(SixSidersMoves, Playable):
    def _offers(self, state: State) -> Iterable[Offer]:
        return offers(state)

    def play(
        self,
        ask: Callable[[Question], str | None],
        tell: Callable[[Move[Scoreboard]], None],
        *,
        timeline: str | None = None,
    ) -> Scoreboard:
        """Leads the table through the game under way, or a new one, until it is won or `ask` returns None.

        Each move is recorded as it is made, and then passed to `tell`.
        """
        # A ledger that cannot be written is better refused before anyone has typed an answer.
        listing = self._workspace.store.listing()
        self._workspace.begin(listing, listing.find(timeline))
        return Host(self, lambda: self._workspace.view(None, timeline).state, ask, tell, timeline).lead()


COMMANDS = SixSiders
