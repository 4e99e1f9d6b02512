"""Whether a move is due, and from whom."""

from events import six_siders as events
from events.errors import Refusal
from projections.six_siders.state import IDLE, Club, Game, Phase
from projections.six_siders.views import next_move, scoreboard
from projections.state import State

Headline = events.HeadlineWritten | events.HeadlineAnnounced
PlayersMove = events.BidMade | events.BidPassed | events.FeatCalled | Headline | events.VoteCast | events.DangerFaced
# Each move of a round: what it is called, and the phases that allow it.
_MOVES: dict[type, tuple[str, tuple[Phase, ...]]] = {
    events.RoundCalled: ("the foe rolls", ("foes",)),
    events.BidMade: ("a bid", ("bidding",)),
    events.BidPassed: ("a pass", ("bidding",)),
    events.FeatCalled: ("the feat", ("feat",)),
    events.HeadlineWritten: ("a headline", ("headline",)),
    events.HeadlineAnnounced: ("a headline", ("headline",)),
    events.VoteCast: ("a vote", ("headline",)),
    events.DangerFaced: ("the Danger roll", ("headline", "danger")),
}
_COMMANDS = {"bidding": "bid or pass", "headline": "headline or danger"}


def under_way(state: State, number: int | None = None) -> Game:
    """The game being played, which must be the one with this number."""
    club = state.of(Club)
    game, hint = club.game, "begin one with campaign six-siders start"
    if game.phase == "unstarted":
        raise Refusal("no game of Six-Siders has been started", hint)
    if number not in (None, game.number):
        raise Refusal(
            f"it is for game {number}, and the table is at game {game.number}", "see campaign six-siders show"
        )
    if game.phase in IDLE:
        end = f"{club.names[game.winner]} has won" if game.winner else "it was abandoned"
        raise Refusal(f"game {game.number} is over: {end}", "begin another with campaign six-siders start")
    return game


def ready_for(state: State, move: type) -> Game:
    """The game being played, which must have come to this kind of move."""
    game, (called, phases) = under_way(state), _MOVES[move]
    if game.phase not in phases or bool(game.voters) != (move is events.VoteCast):
        raise _not_now(state, f"it is not the time for {called}")
    return game


def require_turn(state: State, move: PlayersMove) -> Game:
    game = under_way(state, move.game)
    if move.round != game.round.number:
        raise _not_now(state, f"it is for round {move.round}, and the game is at round {game.round.number}")
    ready_for(state, type(move))
    if move.player not in (game.voters or [str(game.turn)]):
        raise _not_now(state, f"it is not the turn of {state.of(Club).names.get(move.player, move.player)}")
    return game


def _not_now(state: State, cause: str) -> Refusal:
    """A refusal of a move made out of turn.

    The move that is due goes in the message, not the hint, since a conflict keeps only the message.
    """
    board = scoreboard(state)
    command = "vote" if board.voters else _COMMANDS.get(board.phase, board.phase)
    return Refusal(f"{cause}; next, {next_move(board)}", f"use campaign six-siders {command}")
