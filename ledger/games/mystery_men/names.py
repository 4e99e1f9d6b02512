"""Finding the team or the hero that a person means."""

from projections.names import find
from projections.state import State


def team_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.team_names(), "team")


def hero_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.hero_names(), "hero")
