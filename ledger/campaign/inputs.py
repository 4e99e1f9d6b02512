"""Checks on what a caller passes in."""

import os
from collections.abc import Sequence
from typing import TypeVar, cast

from events import limits
from events.errors import LedgerError
from events.ids import REFEREE
from ledger.files.forms import as_name, as_text
from projections.cast import cast_of
from projections.games import hooks_of
from projections.names import find, id_for, matches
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


def table_id(state: State, name: str) -> str:
    """The plural will do: "heroes", "elves"."""
    tables = {
        id: [each.name, f"{each.name}s", f"{each.name}es", f"{each.name[:-1]}ves"] for id, each in state.tables.items()
    }
    exact = id_for(name, {id: names[:1] for id, names in tables.items()})
    return exact if exact in tables else find(name, tables, "table")


def newcomer(state: State, name: str) -> tuple[str, str]:
    """The id and the name of someone who joins a game. Someone whom another game knows keeps their id."""
    name = as_name(name)
    if (id := id_for(name, cast_of(state))) == REFEREE:
        raise LedgerError(f'"{name}" is the referee\'s name', "choose another")
    return id, name


def person_id(state: State, game: str, name: str, what: str) -> str:
    """Someone in a game. `what` is the game's word for them."""
    return find(name, {id: [each] for id, each in hooks_of(game).people(state).items()}, what)
