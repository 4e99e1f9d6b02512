"""A whole game of Four-Color Six-Siders, on the ledger's own dice."""

from collections.abc import Iterator
from pathlib import Path

from ledger import Campaign
from ledger.demo.evening import evening_demo
from ledger.games.six_siders.commands.main import SixSiders
from ledger.transactions.moves import Move
from projections.six_siders.views import Scoreboard, mover, open_bids

SUGGESTIONS = (
    "explain Sunbeam score",
    "audit 1/six-siders/game-1/round-1/foe/sunbeam",
    "what-if harsh --rule clever_headline_bonus=0",
)
# Each headline, and whether the others call it clever. One fighter in four has nothing to say.
_HEADLINES = (
    ("{foe} {feat}; {hero} home in time for tea", True),
    ("{hero} does something, say witnesses", False),
    ("City sleeps soundly, {foe} less so", True),
    None,
)


def evening(campaign: Campaign, _inputs: Path) -> Iterator[Move[Scoreboard]]:
    game = campaign.six_siders
    yield (move := game.start("Sunbeam", "Tin Terrier", "Captain Custard"))
    while not move.table.winner:
        yield (move := _next(game, move.table))
    campaign.issue.resolve()


def _next(game: SixSiders, board: Scoreboard) -> Move[Scoreboard]:
    if board.phase == "foes":
        return game.foes()
    if board.phase == "feat":
        return game.feat()
    seat = mover(board)
    if board.phase == "bidding":
        # A bigger foe scores more, and so is worth more tokens.
        bids = [bid for bid in open_bids(board) if bid <= (seat.foe_roll or 0) // 2]
        return game.bid(seat.player, bids[0]) if bids else game.pass_(seat.player)
    if board.phase == "headline" and (headline := _HEADLINES[(board.round - 1) % len(_HEADLINES)]):
        text = headline[0].format(hero=seat.player, foe=seat.foe, feat=board.feat)
        return game.headline(text.upper(), unanimous=headline[1])
    return game.danger()


DEMO = evening_demo("six_siders", evening, SUGGESTIONS)
