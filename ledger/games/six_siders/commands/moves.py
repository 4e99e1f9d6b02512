"""The moves of Six-Siders."""

from collections.abc import Sequence
from functools import partial

from events import six_siders as events
from events.base import Decision
from events.errors import LedgerError
from ledger.games.six_siders.commands.inputs import headline_of, players_called, seated
from ledger.games.six_siders.rules.seating import require_seats
from ledger.games.six_siders.rules.turns import ready_for, under_way
from ledger.transactions.inputs import note_of, number_of, several
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction
from projections.six_siders.state import Club
from projections.six_siders.views import Scoreboard


class SixSidersMoves(Moves[Scoreboard]):
    _game = "six_siders"

    def start(self, *players: str, timeline: str | None = None) -> Move[Scoreboard]:
        """Starts a game. `players` sit clockwise. By default they are those of the last game."""

        def start(transaction: Transaction) -> Decision:
            club = transaction.state.of(Club)
            names = players or [club.names[id] for id in club.game.seats]
            require_seats(len(names))
            return events.GameStarted(
                club.game.number + 1, players_called(transaction.state, names), issue=transaction.issue
            )

        return self._move(timeline, start)

    def foes(self, *, stir: str = "", faces: Sequence[int] = (), timeline: str | None = None) -> Move[Scoreboard]:
        """Begins a round. `faces` are in seat order."""

        def roll(transaction: Transaction) -> Decision:
            game, draw = ready_for(transaction.state, events.RoundCalled), transaction.draw(stir, tuple(faces))
            return events.RoundCalled(
                game.number, game.round.number + 1, tuple(game.seats), issue=transaction.issue, draw=draw
            )

        return self._move(timeline, roll)

    def bid(self, player: str, tokens: int, *, timeline: str | None = None) -> Move[Scoreboard]:
        tokens = number_of(tokens, "bid", 0)

        def bid(transaction: Transaction) -> Decision:
            return events.BidMade(*_place(transaction, events.BidMade, player), tokens, issue=transaction.issue)

        return self._move(timeline, bid)

    def pass_(self, *players: str, timeline: str | None = None) -> Move[Scoreboard]:
        """Passes in the bidding, for one player or for several in turn."""
        if not players:
            raise LedgerError("nobody is named", "say who passes")

        def pass_(name: str, transaction: Transaction) -> Decision:
            return events.BidPassed(*_place(transaction, events.BidPassed, name), issue=transaction.issue)

        return self._move(timeline, *(partial(pass_, name) for name in players))

    def feat(self, *, stir: str = "", faces: Sequence[int] = (), timeline: str | None = None) -> Move[Scoreboard]:
        return self._move(timeline, partial(_fighters_roll, events.FeatCalled, stir, faces))

    def headline(
        self, text: str, *, clever: Sequence[str] = (), unanimous: bool = False, timeline: str | None = None
    ) -> Move[Scoreboard]:
        """Gives the fighter's headline.

        `clever` names the other players who call it clever. With `unanimous`, they all do.
        """
        text = headline_of(text)

        def write(transaction: Transaction) -> Decision:
            game, round, fighter = _place(transaction, events.HeadlineWritten)
            named, seats = (
                {seated(transaction.state, name) for name in several(clever)},
                under_way(transaction.state).seats,
            )
            admirers = tuple(id for id in seats if id in named or (unanimous and id != fighter))
            return events.HeadlineWritten(game, round, fighter, text, admirers, issue=transaction.issue)

        return self._move(timeline, write)

    def announce(self, text: str, *, timeline: str | None = None) -> Move[Scoreboard]:
        """Gives the fighter's headline, and leaves each of the others to `vote` on it."""
        text, kind = headline_of(text), events.HeadlineAnnounced
        return self._move(timeline, lambda transaction: kind(*_place(transaction, kind), text, issue=transaction.issue))

    def vote(self, player: str, *, clever: bool, timeline: str | None = None) -> Move[Scoreboard]:
        def vote(transaction: Transaction) -> Decision:
            return events.VoteCast(*_place(transaction, events.VoteCast, player), clever, issue=transaction.issue)

        return self._move(timeline, vote)

    def danger(self, *, stir: str = "", faces: Sequence[int] = (), timeline: str | None = None) -> Move[Scoreboard]:
        """Rolls against the Danger, which ends the round. To roll before giving a headline is to refuse one."""
        return self._move(timeline, partial(_fighters_roll, events.DangerFaced, stir, faces))

    def abandon(self, *, reason: str, timeline: str | None = None) -> Move[Scoreboard]:
        """Ends the game with no winner."""
        reason = note_of(reason, "reason", required=True)
        return self._move(
            timeline,
            lambda transaction: events.GameAbandoned(
                under_way(transaction.state).number, reason, issue=transaction.issue
            ),
        )


def _place(transaction: Transaction, move: type, name: str | None = None) -> tuple[int, int, str]:
    """The game, round and player of a move. With no name, it is the player whose turn it is."""
    game = ready_for(transaction.state, move)
    return game.number, game.round.number, str(game.turn) if name is None else seated(transaction.state, name)


def _fighters_roll(
    move: type[events.FeatCalled | events.DangerFaced], stir: str, faces: Sequence[int], transaction: Transaction
) -> Decision:
    return move(*_place(transaction, move), issue=transaction.issue, draw=transaction.draw(stir, tuple(faces)))
