"""The decisions of Six-Siders, as an audit or a What If? sees them."""

from events import six_siders as game
from projections.decision_hooks import DecisionHooks
from projections.six_siders.views import standing

_IN_A_GAME = (
    game.RoundCalled, game.BidMade, game.BidPassed, game.FeatCalled, game.HeadlineWritten, game.HeadlineAnnounced,
    game.VoteCast, game.DangerFaced, game.GameAbandoned,
)  # fmt: skip

DECISIONS = DecisionHooks(standing, (game.GameStarted, game.RoundCalled), scenes={game.GameStarted: _IN_A_GAME})
