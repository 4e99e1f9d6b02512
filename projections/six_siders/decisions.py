"""The decisions of Six-Siders, as an audit or a What If? sees them."""

from events.six_siders import GameStarted, RoundCalled
from projections.decision_hooks import DecisionHooks
from projections.six_siders.views import standing

DECISIONS = DecisionHooks(standing, (GameStarted, RoundCalled))
