"""Checks on what a caller passes in."""

import os
from collections.abc import Sequence
from typing import TypeVar, cast

from events import limits
from events.errors import LedgerError
from events.ids import REFEREE
from ledger.files.forms import as_name, as_number, as_text
from projections.cast import cast_of, teams_in
from projections.games import hooks_of
from projections.names import find, id_for, matches
from projections.state import State
from projections.words import one_line

T = TypeVar("T")
# Where a name may be a new one, how like a known name it must be to be taken for a slip.
LIKELY_MISSPELT = 0.85


def words_of(text: str, what: str) -> str:
    """Text that must not be empty."""
    if not (words := as_text(text)):
        raise LedgerError(f"the {what} is empty", "say it in a few words")
    return words


def note_of(text: str, what: str, *, required: bool = False) -> str:
    """A few words on one line, such as a game's reason or headline."""
    if len(note := one_line(words_of(text, what) if required else as_text(text))) > limits.NOTE_LENGTH:
        raise LedgerError(f"the {what} is past the limit of {limits.NOTE_LENGTH} characters", "shorten it")
    return note


def number_of(value: object, what: str, least: int = 1, most: int = limits.AMOUNT) -> int:
    """Checks a whole number. A command may take several numbers, so a refusal says which."""
    try:
        return as_number(least, most)(value)
    except LedgerError as error:
        raise LedgerError(f"{what}: {error.message}", f"give a whole number from {least} to {most:,}") from error


def within(number: int, limit: int = limits.AMOUNT) -> int:
    if abs(number) > limit:
        raise LedgerError(f"{number} is past the limit of {limit:,}", "give a smaller number")
    return number


def several(items: Sequence[T]) -> Sequence[T]:
    """The items as a sequence. A lone string or path is one item, though Python would take a string for its letters."""
    return cast(Sequence[T], [items]) if isinstance(items, str | os.PathLike) else items


def team_or_hero(state: State, name: str) -> str:
    """The id of the team or hero that a name means. A word that fits both means the team."""
    everyone = cast_of(state)
    teams = [id for id in matches(name, everyone) if id in teams_in(state)]
    return teams[0] if len(teams) == 1 else find(name, everyone, "team or hero")


def table_id(state: State, name: str) -> str:
    """The id of the table that a name means. The plural will do: "heroes", "elves"."""
    tables = {
        id: [each.name, f"{each.name}s", f"{each.name}es", f"{each.name[:-1]}ves"] for id, each in state.tables.items()
    }
    exact = id_for(name, {id: names[:1] for id, names in tables.items()})
    return exact if exact in tables else find(name, tables, "table")


def newcomer(state: State, name: str) -> tuple[str, str]:
    """The id and the name of someone who joins a game. Someone whom another game knows keeps both."""
    name, everyone = as_name(name), cast_of(state)
    if (id := id_for(name, everyone)) == REFEREE:
        raise LedgerError(f'"{name}" is the referee\'s name', "choose another")
    return id, everyone[id][0] if id in everyone else name


def person_id(state: State, game: str, name: str, what: str) -> str:
    """The id of someone in a game. `what` is the game's word for them."""
    return find(name, {id: [each] for id, each in hooks_of(game).people(state).items()}, what)
