"""Six-Siders, as the core's views see it."""

from events import six_siders as events
from projections.games import Balance, Hooks, comparing
from projections.movements import tracing
from projections.six_siders import views
from projections.six_siders.decisions import DECISIONS
from projections.six_siders.state import Club
from projections.six_siders.summaries import summary

HOOKS = Hooks(
    title="Six-Siders",
    view=views.scoreboard,
    summary=summary,
    people=lambda state: state.of(Club).names,
    differences=comparing(views.standing),
    news=(
        events.GameStarted,
        events.HeadlineWritten,
        events.HeadlineAnnounced,
        events.BattleWon,
        events.BattleLost,
        events.GameWon,
        events.GameAbandoned,
    ),
    details=(events.AuctionStands, events.FeatCalled, events.DangerFaced),
    next_move=lambda state: views.scoreboard(state).next,
    purposes={"foe": "for a foe", "feat": "for a feat", "danger": "against the Danger"},
    results=(events.GameWon,),
    interventions=(events.GameAbandoned,),
    words=("note",),
    decisions=DECISIONS,
    balances={
        "score": Balance(tracing(views.score_after, summary)),
        "tokens": Balance(tracing(views.tokens_after, summary)),
    },
)
