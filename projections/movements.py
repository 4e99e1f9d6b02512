"""A line of `explain`."""

from fractions import Fraction

from msgspec import Struct


class Movement(Struct, frozen=True):
    """XP is an exact fraction. Every other balance is whole."""

    position: int
    issue: int
    change: int | Fraction
    balance: int | Fraction
    reason: str
