"""Random moves of Six-Siders."""

from projections.six_siders.views import open_bids

NAMES = ("Sunbeam", "Tin Terrier", "Captain Custard", "Forklift", "Señora Zap", "=Q=")


def random_move(campaign, chance):
    """One move on canon, whatever the state of the game. Now and then it is illegal, and raises LedgerError."""
    game = campaign.six_siders
    board = game.show()
    if board.phase in ("unstarted", "won", "abandoned"):
        is_rematch = board.players and chance.random() < 0.3
        return game.start() if is_rematch else game.start(*chance.sample(NAMES, chance.randint(2, 5)))
    if chance.random() < 0.002:
        return game.abandon(reason="The last bus")
    if chance.random() < 0.03:
        return game.bid(chance.choice(board.players).player, chance.randint(0, 4))
    if board.phase == "foes":
        return game.foes(**_dice(chance, len(board.players)))
    if board.phase == "bidding":
        bid = chance.choice([*open_bids(board), *[None] * 3 * (board.bid is not None)])
        return game.pass_(board.turn) if bid is None else game.bid(board.turn, bid)
    if board.phase == "feat":
        return game.feat(**_dice(chance, 1))
    if board.voters:
        return game.vote(chance.choice(board.voters), clever=chance.random() < 0.7)
    if board.phase == "headline" and chance.random() < 0.2:
        return game.announce("Read all about it")
    if board.phase == "headline" and chance.random() < 0.8:
        clever = [seat.player for seat in board.players if seat.player != board.turn and chance.random() < 0.7]
        return game.headline(f"Extra, extra, round {board.round}!", clever=clever)
    return game.danger(**_dice(chance, 1))


def _dice(chance, count):
    if chance.random() < 0.3:
        return {"faces": [chance.randint(1, 6) for _ in range(count)]}
    return {"stir": chance.choice(["", "", "for luck"])}
