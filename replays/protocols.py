"""What a replay is handed: the rules, and dice."""

from collections.abc import Callable, Sequence
from typing import Protocol

from events.base import Decision, Outcome
from events.dice import Forcing, Rolled, Source
from projections.state import State


class Dice(Protocol):
    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        """The faces of the dice at an address, from the die numbered `first` on."""


# The rules: they return a decision's outcomes or raise `Refusal`, and never change the state.
Decide = Callable[[State, Decision, Dice], Sequence[Outcome]]
# A decision's dice. The rolls already recorded for it stand in for a seed that cannot be found.
DiceFor = Callable[[Decision, Forcing | None, Callable[[], list[Rolled]]], Dice]
