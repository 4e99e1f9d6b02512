"""The decisions of In Force, as an audit or a What If? sees them."""

from events.in_force.levels import SceneCredited
from projections.decision_hooks import DecisionHooks
from projections.in_force.views import standing

DECISIONS = DecisionHooks(standing, (SceneCredited,))
