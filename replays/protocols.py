"""What a replay is handed: the rules, dice, and somewhere to put its commits."""

from collections.abc import Callable, Sequence
from typing import Protocol

from events.base import Decision, Outcome
from events.dice import Forcing, Rolled, Source
from events.records import Record, Refused, Stamp
from projections.state import State


class Dice(Protocol):
    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        """The faces of the dice at an address, from the die numbered `first` on."""


class Replayed(Protocol):
    """What a replay adds its commits to, such as a `Draft`. It keeps `state` up to date."""

    state: State
    happened: int

    def add(
        self,
        decision: Decision,
        outcomes: Sequence[Outcome],
        stamp: Stamp,
        happened: int,
        original: Record | None = None,
    ) -> object: ...

    def add_conflict(self, refused: Refused, body: bytes, stamp: Stamp, happened: int) -> object: ...


# The rules: they return a decision's outcomes or raise `Refusal`, and never change the state.
Decide = Callable[[State, Decision, Dice], Sequence[Outcome]]
# A decision's dice. The rolls already recorded for it stand in for a seed that cannot be found.
DiceFor = Callable[[Decision, Forcing | None, Callable[[], list[Rolled]]], Dice]
