"""Seasons that the referee starts or ends. One that runs its length ends in its last turn."""

from events.base import Decision, Outcome
from events.limits import Positive


class SeasonStartCalled(Decision, frozen=True):
    """The referee starts a season at the open issue. With no `number`, it takes the next one."""

    kind = "season-start-called"
    reset: bool = False
    number: Positive | None = None


class SeasonEndCalled(Decision, frozen=True):
    """The referee ends the season with the last issue that was resolved."""

    kind = "season-end-called"


class SeasonBegan(Outcome, frozen=True):
    kind = "season-began"
    season: int
    first_issue: int


class TalliesCleared(Outcome, frozen=True):
    """Every team's arrests, crimes thwarted and mightiest foe go back to 0, and the awards given by ruling lapse."""

    kind = "tallies-cleared"


class WorldRestored(Outcome, frozen=True):
    kind = "world-restored"
