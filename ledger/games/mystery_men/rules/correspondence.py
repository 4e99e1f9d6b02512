"""What passes between referee and players before a turn: announcements, orders, amendments and confirmed readings."""

from collections.abc import Sequence

from events.base import Outcome
from events.campaign import IssueScheduled
from events.errors import Refusal
from events.mystery_men.announcements import HeadlinesPosted, IssueAnnounced
from events.mystery_men.contact import ContactPublished
from events.mystery_men.orders import (
    NicknameRemembered,
    OrdersAmended,
    OrdersConfirmed,
    OrdersLogged,
    OrdersSubmitted,
    Timing,
)
from ledger.games.mystery_men.rules.creation import name_faults
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.rules.checks import require_no
from projections.handlers import Handlers
from projections.names import name_key
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(ContactPublished)
def _publish_contact(_state: State, _decision: ContactPublished, _dice: Dice) -> Sequence[Outcome]:
    return []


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
    if decision.after_lock or (decision.received is not None and decision.received > state.due):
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
    sheet = active_team(state, decision.team).sheet
    bearers = {sheet.id: (sheet.name, *sheet.nicknames)} | {
        each.id: (each.name, *each.nicknames) for each in sheet.heroes
    }
    if not (names := bearers.get(decision.bearer)):
        raise Refusal(f'{sheet.name} has no hero with the id "{decision.bearer}"', "see campaign roster")
    if name_key(decision.nickname) in map(name_key, names):
        raise Refusal(f'"{decision.nickname}" already means {names[0]}', "there is no need to remember it")
    require_no(list(name_faults(state, decision.added_to(sheet), editing=True)))
