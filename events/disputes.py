"""A challenge to a roll or any other event, and the referee's answer."""

from events.base import Decision
from events.limits import Text


class DisputeOpened(Decision, frozen=True):
    """A challenge to the roll at `address`, or to the other event that had this name when it was challenged.

    Such an event is the one with the body `digest` in the commit of the decision whose id is `decision`, wherever a
    replay has put it. `about` is what it said in public, which a retcon may since have taken out of history.
    """

    kind = "dispute-opened"
    number: int
    address: str
    claim: Text
    by: str | None = None
    decision: bytes = b""
    digest: bytes = b""
    about: Text = ""


class DisputeSettled(Decision, frozen=True):
    """The referee rules on a dispute. `retcon` names the timeline that became canon as the remedy."""

    kind = "dispute-settled"
    number: int
    upheld: bool
    reason: Text
    retcon: str | None = None
