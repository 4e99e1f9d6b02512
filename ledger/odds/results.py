"""What the odds commands return."""

from fractions import Fraction

from msgspec import Struct


class Chance(Struct, frozen=True):
    total: int
    probability: Fraction
    at_least: Fraction


class DiceOdds(Struct, frozen=True):
    """The chance of each total of a formula.

    With exploding dice, each pool is followed to `depth` extra dice, and `remainder` is the chance of more.
    `meaning` is the formula in words, and is empty for a plain sum.
    """

    dice: str
    totals: list[Chance]
    mean: float
    depth: int | None
    remainder: Fraction
    meaning: str = ""
