"""Playing a round quickly: through the library, or through `decide` with no storage."""

from events import six_siders as events
from events.ids import make_id
from projections.six_siders.state import Club
from tests.given import given
from tests.script import DRAW, when

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


def fight(game, foes, feat, danger, bid=0):
    """The opener's bid stands, and the headline is plain."""
    board = game.bid(game.foes(faces=foes).table.turn, bid).table
    while board.phase == "bidding":
        board = game.pass_(board.turn).table
    game.feat(faces=[feat])
    game.headline("News")
    return game.danger(faces=[danger])


def column(board, field):
    return [getattr(seat, field) for seat in board.players]


def start(*names, game=1):
    return events.GameStarted(game, tuple(events.Player(make_id(name), name) for name in names), issue=1)


class Table:
    def __init__(self, players=3, **rules):
        self.state = given(**rules)
        when(self.state, start(*NAMES[:players]))

    @property
    def game(self):
        return self.state.of(Club).game

    def move(self, kind, *more, by=None, **keys):
        return kind(self.game.number, self.game.round.number, by or self.game.turn, *more, issue=1, **keys)

    def next_round(self):
        return events.RoundCalled(1, self.game.round.number + 1, tuple(self.game.seats), issue=1, draw=DRAW)

    def foes(self, *faces):
        script = {f"*/foe/{id}": face for id, face in zip(self.game.seats, faces, strict=True)}
        return when(self.state, self.next_round(), script)

    def bids(self, *bids):
        """None passes. Returns whose turn each was."""
        turns = []
        for bid in bids:
            turns.append(self.game.turn)
            when(self.state, self.move(events.BidPassed) if bid is None else self.move(events.BidMade, bid))
        return " ".join(turns)

    def feat(self, face):
        return when(self.state, self.move(events.FeatCalled, draw=DRAW), {"*/feat/*": face})

    def headline(self, *admirers):
        return when(self.state, self.move(events.HeadlineWritten, "News", admirers))

    def danger(self, face):
        return when(self.state, self.move(events.DangerFaced, draw=DRAW), {"*/danger/*": face})

    def attack(self, *foes, bid=0, feat=1):
        """The opener's bid stands."""
        self.foes(*foes)
        self.bids(bid, *[None] * (len(foes) - 1))
        self.feat(feat)
        return self

    def fight(self, *foes, danger, **more):
        self.attack(*foes, **more).headline()
        return self.danger(danger)
