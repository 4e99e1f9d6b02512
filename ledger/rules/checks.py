"""Conditions that decisions of any game share."""

from collections.abc import Sequence

from events.errors import Fault, Refusal
from projections.cast import cast_of
from projections.state import State


def require_someone(state: State, id: str) -> None:
    if id not in cast_of(state):
        raise Refusal(f'nobody in the campaign has the id "{id}"', "see campaign roster")


def require_new_number(state: State, path: str, number: int) -> str:
    """The numbered path, which no earlier roll of this issue may have used."""
    if number <= state.numbered.get(f"{state.issue}/{path}", 0):
        raise Refusal(f"the address {state.issue}/{path}/{number} is already used", "roll again")
    return f"{path}/{number}"


def next_number(state: State, path: str) -> int:
    return state.numbered.get(f"{state.issue}/{path}", 0) + 1


def require_no(faults: Sequence[Fault]) -> None:
    if faults:
        raise Refusal.of(faults)
