"""Registering, editing and retiring a team."""

from collections.abc import Iterator, Sequence

from events import limits
from events.base import Outcome
from events.errors import Fault, Refusal
from events.mystery_men.teams import (
    HeroSheet,
    RatingCorrected,
    TeamEdited,
    TeamRegistered,
    TeamRetired,
    TeamReturned,
    TeamSheet,
)
from events.mystery_men.turn import CloutChanged, XpChanged
from events.mystery_men.values import RATINGS
from ledger.games.mystery_men.rules import seasons
from ledger.games.mystery_men.rules.creation import creation_faults, name_faults, roster_faults, size_faults
from ledger.games.mystery_men.rules.lookup import active_team, known_team
from ledger.games.mystery_men.rules.records import award_faults, record_changes
from ledger.rules.checks import require_no
from projections.handlers import Handlers
from projections.mystery_men.state import Hero
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers(seasons.deciders)


def room_faults(state: State, newcomers: int) -> Iterator[Fault]:
    if len(state.mystery_men.teams) + newcomers > limits.TEAMS:
        yield Fault(f"the campaign would pass the limit of {limits.TEAMS} teams", "start another campaign")


def registration_faults(state: State, sheet: TeamSheet, carried_over: bool, unread: int = 0) -> Iterator[Fault]:
    """The reasons why a team cannot be registered.

    `unread` counts the heroes that a faulty file has and the sheet lacks.
    """
    rules = state.rules.mystery_men
    yield from room_faults(state, 1)
    if sheet.id in state.mystery_men.teams:
        yield Fault(f"{sheet.name} is already registered", "change it with campaign team edit")
        return
    yield from name_faults(state, sheet, editing=False)
    yield from award_faults(state, sheet)
    if not carried_over:
        yield from size_faults(len(sheet.heroes) + unread, rules)
        yield from creation_faults(sheet, rules)
    elif not unread:
        yield from roster_faults(sheet)


def edit_faults(state: State, sheet: TeamSheet) -> Iterator[Fault]:
    yield from name_faults(state, sheet, editing=True)
    yield from award_faults(state, sheet)
    yield from roster_faults(sheet)


@deciders.on(TeamRegistered)
def _register(state: State, decision: TeamRegistered, _dice: Dice) -> Sequence[Outcome]:
    require_no(list(registration_faults(state, decision.sheet, decision.carried_over)))
    return sheet_outcomes(state, decision)


@deciders.on(TeamEdited)
def _edit(state: State, decision: TeamEdited, _dice: Dice) -> Sequence[Outcome]:
    known_team(state, decision.sheet.id)
    require_no(list(edit_faults(state, decision.sheet)))
    return sheet_outcomes(state, decision)


def sheet_outcomes(state: State, decision: TeamRegistered | TeamEdited) -> list[Outcome]:
    """What follows from a sheet that has no faults."""
    sheet, heroes = decision.sheet, state.mystery_men.heroes
    if isinstance(decision, TeamRegistered):
        return [
            *(CloutChanged(sheet.id, name, amount, "opening") for name, amount in sheet.balances.items() if amount),
            *(XpChanged(hero.id, hero.xp, "opening") for hero in sheet.heroes if hero.xp),
            *record_changes(state, sheet, exact=True),
        ]
    team = state.mystery_men.teams[sheet.id]
    outcomes: list[Outcome] = [
        CloutChanged(sheet.id, currency, amount - team.clout[currency], "edit")
        for currency, amount in sheet.balances.items()
        if amount != team.clout[currency] and (decision.exact or amount != team.sheet.balances.get(currency))
    ]
    for member in sheet.heroes:
        if member.id in heroes:
            outcomes += _corrections(heroes[member.id], member, decision.exact)
        elif member.xp:
            outcomes.append(XpChanged(member.id, member.xp, "edit"))
    return [*outcomes, *record_changes(state, sheet, decision.exact)]


def _corrections(hero: Hero, new: HeroSheet, exact: bool) -> Iterator[Outcome]:
    for rating in RATINGS:
        score = new.ratings.of(rating)
        if score != hero.ratings.of(rating) and (exact or score != hero.sheet.ratings.of(rating)):
            yield RatingCorrected(hero.id, rating, score)
    if new.xp is not None and new.xp != hero.xp and (exact or new.xp != hero.sheet.xp):
        yield XpChanged(hero.id, new.xp - hero.xp, "edit")


@deciders.on(TeamRetired)
def _retire(state: State, decision: TeamRetired, _dice: Dice) -> Sequence[Outcome]:
    active_team(state, decision.team)
    return []


@deciders.on(TeamReturned)
def _return(state: State, decision: TeamReturned, _dice: Dice) -> Sequence[Outcome]:
    team = known_team(state, decision.team)
    if not team.retired:
        raise Refusal(f"{team.name} has not retired", "see campaign standings")
    return []
