"""Rolls, and the formulas that are rolled at the table."""

from typing import Annotated, Literal

from msgspec import Meta

from events import limits
from events.base import Outcome, Rolling, Value

Source = Literal["derived", "typed", "forced"]
Modifiers = tuple[tuple[str, int], ...]


class Rolled(Outcome, frozen=True):
    """One throw. `modifiers` pairs a reason's code with an amount, and `total` includes them."""

    kind = "roll"
    address: str
    by: str
    purpose: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    total: int
    modifiers: Modifiers = ()
    needs: int | None = None
    low_wins: bool = False
    source: Source = "derived"

    @property
    def passed(self) -> bool:
        if self.needs is None:
            return True
        return self.total <= self.needs if self.low_wins else self.total >= self.needs


class Pool(Value, frozen=True):
    """Like dice in a formula, such as `4d6kh3`. With `at_least`, it counts dice instead of adding them."""

    count: Annotated[int, Meta(ge=1, le=limits.DICE_IN_A_ROLL)]
    sides: Annotated[int, Meta(ge=1, le=limits.SIDES)]
    subtracted: bool = False
    explodes: bool = False
    keep_highest: int | None = None
    keep_lowest: int | None = None
    at_least: int | None = None


class Formula(Value, frozen=True):
    text: str
    pools: tuple[Pool, ...]
    constant: limits.Change = 0


class TableRollCalled(Rolling, frozen=True):
    kind = "table-roll"
    by: str
    number: int
    formula: Formula
    purpose: limits.Text = ""
