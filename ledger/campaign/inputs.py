"""Checks on what a caller passes in."""

from events import limits
from events.errors import LedgerError
from ledger.files.forms import as_text
from projections.names import find
from projections.state import State


def words_of(text: str, what: str) -> str:
    """Text that must not be empty."""
    if not (words := as_text(text)):
        raise LedgerError(f"the {what} is empty", "say it in a few words")
    return words


def within(number: int, limit: int = limits.AMOUNT) -> int:
    if abs(number) > limit:
        raise LedgerError(f"{number} is past the limit of {limit:,}", "give a smaller number")
    return number


def team_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.team_names(), "team")


def hero_id(state: State, name: str) -> str:
    return find(name, state.mystery_men.hero_names(), "hero")
