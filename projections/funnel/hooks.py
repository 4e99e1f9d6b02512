"""The Funnel, as the core's views see it."""

from events.funnel import Rules, exams, panels, strips
from projections.funnel import views
from projections.funnel.decisions import DECISIONS
from projections.funnel.state import Exam
from projections.funnel.summaries import summary
from projections.funnel.turns import next_move
from projections.games import Balance, Hooks, comparing
from projections.movements import tracing

HOOKS = Hooks(
    title="Superhero Funnel",
    view=views.exam_shown,
    summary=summary,
    people=lambda state: state.of(Exam).people(),
    differences=comparing(views.standing),
    news=(
        exams.ExamStarted, exams.HeroEnrolled, exams.PointsChanged, exams.HeroEliminated, exams.ExamMarked,
        strips.StripOpened, strips.SuccessesCounted, strips.PanelPlayed, strips.PartialSettled, strips.PageOpened,
        strips.StripTallied, panels.PanelProposed, panels.ProposalDeclined, panels.PanelLaid, panels.CostChanged,
        panels.PanelClosed, panels.PanelUndone,
    ),
    details=(
        exams.HeroesDrawn, exams.HeroChosen, exams.PointsAwarded, exams.PenaltyGiven, exams.HeroesDismissed,
        exams.ExamFinished, strips.StripStarted, strips.AbilityUsed, strips.PanelTaken, strips.DangerRisked,
        strips.PartialJudged, strips.PageTurned, strips.StripEnded, panels.PanelAdded, panels.CostSet,
        panels.PanelWithdrawn, panels.ProposalAllowed,
    ),
    next_move=next_move,
    purposes={
        **{ability: f"for {ability.upper()}" for ability in exams.ABILITIES},
        "strip": "for successes",
        "danger": "for a Danger Panel",
    },
    counted=dict.fromkeys(("strip", "danger"), lambda state: state.rules.of(Rules).least_success_face),
    results=(exams.ExamMarked, exams.HeroEliminated),
    interventions=(exams.HeroesDismissed,),
    words=(
        "abilities", "ability", "completes", "covers", "occasion", "origin", "panel", "panels", "says", "undoes",
        "verdict",
    ),
    decisions=DECISIONS,
    balances={"hero-points": Balance(tracing(views.points_after, summary))},
)  # fmt: skip
