"""The team or hero that a decision names. On another timeline it may never have existed."""

from events.errors import Refusal
from projections.mystery_men.state import Hero, Team
from projections.state import State


def known_team(state: State, id: str) -> Team:
    if id not in state.mystery_men.teams:
        raise Refusal(f'the team "{id}" was never registered', "add it with campaign team add")
    return state.mystery_men.teams[id]


def active_team(state: State, id: str) -> Team:
    team = known_team(state, id)
    if team.retired:
        raise Refusal(f"{team.name} has retired", "bring it back with campaign team restore")
    return team


def known_hero(state: State, id: str) -> Hero:
    hero = state.mystery_men.heroes.get(id)
    if hero is None or hero.departed:
        raise Refusal(f"{hero.name if hero else id} is on no team", "see campaign roster")
    return hero
