"""Checks on what a caller passes in."""

import os
from collections.abc import Sequence
from typing import TypeVar, cast

from events import limits
from events.errors import LedgerError
from ledger.files.forms import as_text
from projections.cast import cast_of
from projections.names import find, matches
from projections.state import State

T = TypeVar("T")


def words_of(text: str, what: str) -> str:
    """Text that must not be empty."""
    if not (words := as_text(text)):
        raise LedgerError(f"the {what} is empty", "say it in a few words")
    return words


def within(number: int, limit: int = limits.AMOUNT) -> int:
    if abs(number) > limit:
        raise LedgerError(f"{number} is past the limit of {limit:,}", "give a smaller number")
    return number


def several(items: Sequence[T]) -> Sequence[T]:
    """One string is one item, though Python would take it for its letters."""
    return cast(Sequence[T], [items]) if isinstance(items, str | os.PathLike) else items


def team_or_hero(state: State, name: str) -> str:
    """Where a word fits both a team and a hero, it is the team that speaks."""
    everyone = cast_of(state)
    teams = [id for id in matches(name, everyone) if id in state.mystery_men.teams]
    return teams[0] if len(teams) == 1 else find(name, everyone, "team or hero")


def team_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.team_names(), "team")


def hero_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.hero_names(), "hero")
