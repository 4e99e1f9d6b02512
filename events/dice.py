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


class ForcedRoll(Value, frozen=True):
    address: str
    faces: tuple[int, ...]


class Reroll(Value, frozen=True):
    """Every roll at or under the address `prefix` takes its faces from `key`."""

    prefix: str
    key: limits.Digest


class Forcing(Value, frozen=True):
    """The dice that a What If? overrides. A forced roll beats a reroll, and a later entry an earlier."""

    rolls: tuple[ForcedRoll, ...] = ()
    rerolls: tuple[Reroll, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rolls or self.rerolls)

    def then(self, later: "Forcing") -> "Forcing":
        """Combines these overrides with `later` ones.

        A later reroll also replaces the forced rolls under its prefix.
        """
        kept = (roll for roll in self.rolls if not any(is_under(roll.address, r.prefix) for r in later.rerolls))
        return Forcing((*kept, *later.rolls), (*self.rerolls, *later.rerolls))

    def touching(self, addresses: set[str]) -> "Forcing":
        return Forcing(
            tuple(roll for roll in self.rolls if roll.address in addresses),
            tuple(r for r in self.rerolls if any(is_under(address, r.prefix) for address in addresses)),
        )


def is_under(address: str, prefix: str) -> bool:
    """Whether an address is at or under `prefix`. Whole parts are compared, so `1` does not match issue 12."""
    return address == prefix or address.startswith(f"{prefix}/")


class Pool(Value, frozen=True):
    """Dice of one size in a formula, such as `4d6kh3`. With `at_least`, the dice are counted instead of added."""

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
