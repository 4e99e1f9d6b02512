"""The results of working out the odds of a duel, a mission or a turn."""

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


class PartyOdds(Struct, frozen=True):
    """How one team, or two together, fare in a mission.

    `capture` is the chance that at least one hero is captured. `fame` is the mean Fame that each team wins.
    """

    mission: str
    teams: list[str]
    win: float
    capture: float
    fame: float


class MissionOdds(Struct, frozen=True):
    """`margin` is the most by which a chance is out, with 95% confidence. `warnings` are those of announcing."""

    issue: int
    runs: int
    margin: float
    parties: list[PartyOdds]
    warnings: list[str]
