"""The decisions of the Funnel, as an audit or a What If? sees them."""

from events.funnel import exams, panels, strips
from projections.decision_hooks import DecisionHooks
from projections.funnel.views import standing

_IN_AN_EXAM = (
    exams.HeroesDrawn, exams.HeroChosen, strips.StripStarted, exams.PointsAwarded, exams.PenaltyGiven,
    exams.HeroesDismissed, exams.ExamFinished,
)  # fmt: skip
_IN_A_STRIP = (
    panels.PanelAdded, panels.CostSet, panels.PanelWithdrawn, panels.PanelProposed, panels.ProposalAllowed,
    panels.ProposalDeclined, strips.AbilityUsed, strips.PanelTaken, strips.DangerRisked, strips.PartialJudged,
    strips.PageTurned, strips.StripEnded,
)  # fmt: skip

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
    scenes={exams.ExamStarted: _IN_AN_EXAM, strips.StripStarted: _IN_A_STRIP},
)
