"""Six-Siders, for the bulletin and for `six-siders show`."""

from collections.abc import Iterator

from ledger.publish.document import Block, Table
from ledger.publish.games import Hooks
from projections.six_siders.views import Scoreboard, Seat, tokens_in_words
from projections.words import counted, listed, sentence


def page(board: Scoreboard) -> Iterator[Block]:
    if board.phase == "unstarted":
        yield "No game of Six-Siders has been started at this point."
        return
    yield _title(board)
    yield _seats(board)
    if board.danger is not None:
        yield " ".join(_round(board))
    if board.next:
        yield f"Next: {board.next}"


def _title(board: Scoreboard) -> str:
    if board.winner:
        return f"Game {board.game} was won by {board.winner}, in {counted(board.round, 'round')}."
    if board.phase == "abandoned":
        return f"Game {board.game} was abandoned."
    round = board.round + (board.phase == "foes")
    return f"Game {board.game}, round {round}. The first to {board.winning_score} wins."


def _seats(board: Scoreboard) -> Table:
    has_foes, has_wins = board.danger is not None, board.game > 1

    def row(seat: Seat) -> list[object]:
        cells: list[object] = [seat.seat, seat.player, seat.score, seat.tokens]
        if has_foes:
            cells.append(f"{seat.foe_roll}: {seat.foe}")
        if has_wins:
            cells.append(seat.wins)
        return cells

    headings = ["Seat", "Player", "Score", "Tokens"]
    if has_foes:
        headings.append("Foe")
    if has_wins:
        headings.append("Wins")
    return Table(headings, [row(seat) for seat in board.players])


def _round(board: Scoreboard) -> Iterator[str]:
    yield f"The Danger Level is {board.danger}."
    if board.bid is not None:
        does = "leads" if board.phase == "bidding" else "fights"
        yield f"{board.leader} {does}, with {tokens_in_words(board.bid)} bid."
    if passed := [seat.player for seat in board.players if seat.passed]:
        yield sentence(f"Passed: {listed(passed)}")
    if board.feat:
        yield sentence(f"The feat is {board.feat_roll}: {board.feat}")
    if board.headline:
        yield f'The headline is "{board.headline}".'


HOOKS = Hooks(page)
