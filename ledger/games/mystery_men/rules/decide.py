"""The phases of a Mystery Men turn, in order, and the game's hooks into the core."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from events.base import Event, Outcome
from events.kinds import stored_names
from events.mystery_men.orders import OrdersLogged, OrdersSubmitted
from ledger.games.mystery_men.rules import correspondence, rulings, teams
from ledger.games.mystery_men.rules.orders import standing_orders
from ledger.games.mystery_men.rules.phases import captives, focus, missions, muster, patrols, rewards, works
from ledger.games.mystery_men.rules.turn import Turn
from ledger.rules.games import Hooks, Stirring
from projections.clock import in_words
from projections.state import State
from projections.words import counted, listed
from replays.protocols import Dice

PHASES = (
    muster.read_out_orders,
    muster.raise_ratings,
    muster.form_units,
    captives.try_escapes,
    focus.check_focus,
    muster.spend_fortune_and_luck,
    patrols.patrol,
    missions.attempt_missions,
    works.work_on_projects,
    works.seek_publicity,
    rewards.draw_random_events,
    rewards.pay,
    captives.end_season,
)


def resolve(state: State, dice: Dice) -> Sequence[Outcome]:
    if not state.mystery_men.active_teams():
        return []
    turn = Turn(state, dice)
    for phase in PHASES:
        phase(turn)
    return turn.outcomes


def arrival_of(decision: Event | None) -> datetime | None:
    return decision.received if isinstance(decision, OrdersSubmitted) else None


def stirs(event: Event) -> bool:
    return isinstance(event, OrdersLogged) and event.timing != "late"


def stirring_texts(state: State) -> list[str]:
    return [
        each.submitted.text
        for team in state.mystery_men.teams.values()
        for each in team.order_sets
        if each.submitted and each.timing != "late"
    ]


def obstacles(state: State, now: datetime) -> Iterator[str]:
    standing = {team.name: standing_orders(state, team) for team in state.mystery_men.active_teams()}
    for team, orders in standing.items():
        if orders.problems:
            yield f"{team} has {counted(len(orders.problems), 'open problem')}"
    if (silent := [team for team, orders in standing.items() if orders.silent]) and now <= state.due:
        yield f"{listed(silent)} can still send orders, until {in_words(state.due, state.zone)}"


HOOKS = Hooks(
    {**teams.deciders, **correspondence.deciders, **rulings.deciders},
    resolve,
    obstacles,
    Stirring(stirring_texts, stored_names(OrdersLogged), stirs, arrival_of),
)
