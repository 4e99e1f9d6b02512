"""A challenge to a roll, and the referee's answer."""

from events.base import Decision
from events.limits import Text


class DisputeOpened(Decision, frozen=True):
    kind = "dispute-opened"
    number: int
    address: str
    claim: Text
    by: str | None = None


class DisputeSettled(Decision, frozen=True):
    """The referee rules on a dispute. `retcon` names the timeline that became canon as the remedy."""

    kind = "dispute-settled"
    number: int
    upheld: bool
    reason: Text
    retcon: str | None = None
