"""What the odds commands return."""

from fractions import Fraction

from msgspec import Struct

from replays.sampling import Estimate


class Chance(Struct, frozen=True):
    total: int
    probability: Fraction
    at_least: Fraction


class DiceOdds(Struct, frozen=True):
    """With exploding dice, each pool is followed to `depth` extra dice, and `remainder` is the chance of more."""

    dice: str
    totals: list[Chance]
    mean: float
    depth: int | None
    remainder: Fraction


class DuelOdds(Struct, frozen=True):
    """Who wins a fight to the finish. `called_off` is the chance that the round limit ends it first."""

    fighters: list[str]
    first: Fraction
    second: Fraction
    called_off: float
    first_within_limit: float
    second_within_limit: float


class IssueOdds(Struct, frozen=True):
    issue: int
    runs: int
    resolved: bool
    estimates: list[Estimate]
