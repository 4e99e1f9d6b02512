"""Conditions that decisions of any game share."""

from collections.abc import Sequence

from events.base import Draw, Outcome
from events.dice import Rolled
from events.errors import Fault, Refusal
from events.ids import REFEREE, make_id
from projections.cast import cast_of
from projections.state import State
from projections.words import counted


def require_someone(state: State, id: str) -> None:
    if id not in cast_of(state):
        raise Refusal(f'nobody in the campaign has the id "{id}"', "see campaign roster")


def require_id(id: str, what: str) -> None:
    """Refuses an id that cannot go into the addresses of rolls. `what` is the game's word for a newcomer."""
    if not id or id == REFEREE or id != make_id(id):
        raise Refusal(f'no {what} can have the id "{id}"', "choose another name")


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


def require_faces(draw: Draw, wanted: int, order: str) -> None:
    """Refuses typed dice with the wrong number of faces.

    `order` says which face is which, as in "one each for Ann and Bob".
    """
    if draw.typed and len(draw.typed) != wanted:
        raise Refusal(f"the roll needs {counted(wanted, 'face')}, and got {len(draw.typed)}", f"give {order}")


def require_all_faces_used(draw: Draw, outcomes: Sequence[Outcome]) -> None:
    """Refuses typed faces that are left over, since they were meant for other dice.

    Only a forced face may leave some, by no longer exploding.
    """
    rolls = [outcome for outcome in outcomes if isinstance(outcome, Rolled)]
    if not any(roll.source == "forced" for roll in rolls):
        require_faces(draw, sum(len(roll.faces) for roll in rolls), "one for each die")
