"""The decisions of the Funnel, as an audit or a What If? sees them."""

from events.funnel import panels, strips
from projections.decision_hooks import DecisionHooks
from projections.funnel.views import standing

DECISIONS = DecisionHooks(
    standing,
    (
        panels.PanelAdded,
        panels.CostSet,
        panels.PanelWithdrawn,
        panels.ProposalAllowed,
        strips.StripStarted,
        strips.PartialJudged,
        strips.PageTurned,
    ),
)
