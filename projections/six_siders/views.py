"""How the table stands, and whose move it is."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from events import six_siders as events
from events.base import Event
from projections.six_siders.state import Club, Phase
from projections.state import State
from projections.words import agree, counted, listed, sentence


class Seat(Struct, frozen=True):
    """A player's row on the scoreboard. `passed` means since the last bid. `wins` counts all the campaign's games."""

    seat: int
    player: str
    score: int
    tokens: int
    foe_roll: int | None
    foe: str | None
    passed: bool
    wins: int


class Scoreboard(Struct, frozen=True):
    """The latest game. `leader` made the highest `bid`, and is the fighter once the bidding is over."""

    game: int
    round: int
    phase: Phase
    turn: str | None
    players: list[Seat]
    winning_score: int
    danger: int | None
    leader: str | None
    bid: int | None
    feat_roll: int | None
    feat: str | None
    headline: str | None
    winner: str | None
    next: str = ""
    voters: list[str] = []


def scoreboard(state: State) -> Scoreboard:
    club = state.of(Club)
    game, now = club.game, club.game.round
    high = now.fighter or now.auction
    leader = now.fighter.player if now.fighter else now.auction and now.auction.leader
    board = Scoreboard(
        game=game.number,
        round=now.number,
        phase=game.phase,
        turn=club.names[game.turn] if game.turn else None,
        players=[_seat(club, number, id) for number, id in enumerate(game.seats, 1)],
        winning_score=state.rules.of(events.Rules).winning_score,
        danger=now.danger if now.foes and game.phase != "foes" else None,
        leader=club.names[leader] if leader else None,
        bid=high.bid if high and leader else None,
        feat_roll=now.feat.roll if now.feat else None,
        feat=now.feat.entry.name if now.feat else None,
        headline=now.headline,
        winner=club.names[game.winner] if game.winner else None,
        voters=[club.names[id] for id in game.voters],
    )
    return replace(board, next=sentence(move)) if (move := next_move(board)) else board


def _seat(club: Club, number: int, id: str) -> Seat:
    game, foe = club.game, club.game.round.foes.get(id)
    return Seat(
        seat=number,
        player=club.names[id],
        score=game.scores[id],
        tokens=game.tokens[id],
        foe_roll=foe.roll if foe else None,
        foe=foe.entry.name if foe else None,
        passed=game.round.auction is not None and id in game.round.auction.passed,
        wins=club.wins.get(id, 0),
    )


def mover(board: Scoreboard) -> Seat:
    """The seat whose turn it is. There is one from the bidding to the Danger roll."""
    return next(seat for seat in board.players if seat.player == board.turn)


def open_bids(board: Scoreboard) -> range:
    """What the player whose turn it is may bid."""
    return range(0 if board.bid is None else board.bid + 1, mover(board).tokens + 1)


def bids_in_words(bids: range) -> str:
    return str(bids[0]) if len(bids) == 1 else f"{bids[0]} {'or' if len(bids) == 2 else 'to'} {bids[-1]}"


def tokens_in_words(tokens: int) -> str:
    return counted(tokens, "Power Token")


def scores_in_words(seats: Iterable[Seat]) -> str:
    return ", ".join(f"{seat.player} {seat.score} ({counted(seat.tokens, 'token')})" for seat in seats)


def next_move(board: Scoreboard) -> str:
    """Says what the table is waiting for. Empty unless a game is under way."""
    match board.phase:
        case "foes":
            return f"everyone rolls for the foes of round {board.round + 1}"
        case "bidding" if board.bid is None:
            return f"{board.turn} opens the bidding, with {bids_in_words(open_bids(board))}"
        case "bidding" if bids := open_bids(board):
            return f"{board.turn} bids {bids_in_words(bids)}, or passes"
        case "bidding":
            return f"{board.turn} cannot top {board.bid}, and must pass"
        case "feat":
            return f"{board.turn} rolls for the feat"
        case "headline" if board.voters:
            return f"{listed(board.voters)} {agree(board.voters, 'votes', 'vote')} on the headline"
        case "headline":
            return f"{board.turn} gives a headline, or faces the Danger without one"
        case "danger":
            return f"{board.turn} rolls against Danger {board.danger}"
    return ""


def standing(state: State) -> dict[str, str]:
    board = scoreboard(state)
    return {
        seat.player: f"{counted(seat.score, 'point')} and {counted(seat.tokens, 'token')} in game {board.game}"
        + (f" ({counted(seat.wins, 'game')} won)" if seat.wins else "")
        for seat in board.players
    }


def score_after(event: Event, id: str, score: int) -> int:
    match event:
        case events.GameStarted() if id in event.introduces():
            return 0
        case events.BattleWon() if event.player == id:
            return event.score
    return score


def tokens_after(event: Event, id: str, tokens: int) -> int:
    match event:
        case events.TokensDealt() if id in event.players:
            return event.tokens
        case events.TokensRegained() if id in event.players:
            return tokens + 1
        case events.BattleLost() if event.player == id:
            return tokens - event.tokens
    return tokens
