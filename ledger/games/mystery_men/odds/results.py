"""The results of working out the odds of a duel or a turn."""

from fractions import Fraction

from msgspec import Struct

from replays.sampling import Estimate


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
