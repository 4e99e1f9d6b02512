"""`campaign.six_siders`: a whole game, led by questions. The single moves are in `moves`."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.campaign.play.questions import Question
from ledger.games.six_siders.commands.moves import SixSidersMoves
from ledger.games.six_siders.commands.offers import offers
from ledger.transactions.moves import Move
from projections.six_siders.state import IDLE, Club
from projections.six_siders.views import Scoreboard, scoreboard, scores_in_words
from projections.state import State


class SixSiders(SixSidersMoves, Playable):
    # Programs rely on what this tells and returns, which is not what the other games' `play` does.
    def play(  # type: ignore[override]
        self,
        ask: Callable[[Question], str | None],
        tell: Callable[[Move[Scoreboard]], None],
        *,
        timeline: str | None = None,
    ) -> Scoreboard:
        """Leads the table through the game under way, or a new one, until it is won or `ask` returns None.

        Each move is recorded as it is made, and then passed to `tell`.
        """
        self._lead(ask, lambda made: tell(cast(Move[Scoreboard], made.result)), timeline)
        return self.show(timeline=timeline)

    def _offers(self, state: State) -> Iterable[Offer]:
        return offers(state)

    def _seats(self, state: State) -> Mapping[str, str]:
        club = state.of(Club)
        return {id: club.names[id] for id in club.game.seats}

    def _aside(self, state: State) -> list[str]:
        board = scoreboard(state)
        return [f"Scores: {scores_in_words(board.players)}."] if board.round and board.phase in ("foes", "won") else []

    def _is_over(self, state: State) -> bool:
        return state.of(Club).game.phase in IDLE


COMMANDS = SixSiders
