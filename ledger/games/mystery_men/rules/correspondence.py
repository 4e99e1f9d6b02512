"""What passes between referee and players before a turn: announcements, orders and amendments."""

from collections.abc import Sequence

from events.base import Outcome
from events.campaign import IssueScheduled
from events.mystery_men.announcements import HeadlinesPosted, IssueAnnounced
from events.mystery_men.orders import OrdersAmended, OrdersLogged, OrdersSubmitted, Timing
from ledger.games.mystery_men.rules.lookup import active_team
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(IssueAnnounced)
def _announce(_state: State, decision: IssueAnnounced, _dice: Dice) -> Sequence[Outcome]:
    postings = tuple(mission.posting for mission in decision.missions)
    return [
        IssueScheduled(decision.title, decision.due),
        HeadlinesPosted(postings, decision.projects, decision.withdrawn),
    ]


@deciders.on(OrdersSubmitted)
def _submit(state: State, decision: OrdersSubmitted, _dice: Dice) -> Sequence[Outcome]:
    active_team(state, decision.team)
    timing: Timing = "on-time"
    if decision.received is not None and decision.received > state.due:
        timing = "accepted-late" if decision.accept_late else "late"
    return [OrdersLogged(decision.team, timing)]


@deciders.on(OrdersAmended)
def _amend(state: State, decision: OrdersAmended, _dice: Dice) -> Sequence[Outcome]:
    active_team(state, decision.team)
    return []
