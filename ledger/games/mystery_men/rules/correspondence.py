"""What passes between referee and players before a turn: announcements, orders, amendments and confirmed readings."""

from collections.abc import Sequence

from events.base import Outcome
from events.campaign import IssueScheduled
from events.errors import Refusal
from events.mystery_men.announcements import HeadlinesPosted, IssueAnnounced
from events.mystery_men.orders import (
    NicknameRemembered,
    OrdersAmended,
    OrdersConfirmed,
    OrdersLogged,
    OrdersSubmitted,
    Timing,
)
from ledger.games.mystery_men.rules.lookup import active_team
from projections.handlers import Handlers
from projections.names import name_key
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


@deciders.on(OrdersConfirmed)
def _confirm(state: State, decision: OrdersConfirmed, _dice: Dice) -> Sequence[Outcome]:
    team = active_team(state, decision.team)
    messages = (each.submitted.salt for each in team.order_sets if each.submitted)
    if decision.received is None and decision.message not in messages:
        raise Refusal(f"{team.name} never sent the message that this confirms", "see campaign orders review")
    return []


@deciders.on(NicknameRemembered)
def _remember(state: State, decision: NicknameRemembered, _dice: Dice) -> Sequence[Outcome]:
    require_free_nickname(state, decision)
    return []


def require_free_nickname(state: State, decision: NicknameRemembered) -> None:
    season, team = state.mystery_men, active_team(state, decision.team)
    own = {team.id: team.sheet.nicknames} | {hero.id: hero.nicknames for hero in team.sheet.heroes}
    if decision.bearer not in own:
        raise Refusal(f'{team.name} has no hero with the id "{decision.bearer}"', "see campaign roster")
    taken = [
        *(name for names in (season.team_names() | season.hero_names()).values() for name in names),
        *(name for each in state.rules.mystery_men.districts.values() for name in (each.name, *each.aliases)),
        *(name for names in own.values() for name in names),
    ]
    if name_key(decision.nickname) in map(name_key, taken):
        raise Refusal(f'the name "{decision.nickname}" is taken', "choose another nickname")
