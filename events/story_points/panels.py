"""A conflict, fought panel by panel with blind bids."""

from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, Outcome, Secret, Value
from events.limits import RATING, Amount, Positive, Text
from events.story_points.holders import Color

Modifier = Annotated[int, Meta(ge=-RATING, le=RATING)]


class ConflictStarted(Decision, frozen=True):
    """A conflict starts.

    Each side lists the points that its members commit, with its leader first. If `opposed`, the two Specialties cancel.
    """

    kind = "points-conflict"
    number: int
    title: Text
    sides: tuple[dict[str, Amount], dict[str, Amount]]
    specialty: Literal["gestalt", "theme"]
    opposed: bool = False
    color: Color | None = None


class ConflictJoined(Decision, frozen=True):
    kind = "points-conflict-joined"
    number: int
    holder: str
    points: Positive
    ally: str


class SideModified(Decision, frozen=True):
    """The Narrator's modifier to the side of `holder`: to its Specialty, to each bid, or to this panel's alone."""

    kind = "points-modifier"
    number: int
    holder: str
    reason: Text
    halve: bool = False
    specialty: Modifier = 0
    bonus: Modifier = 0
    this_panel: Modifier = 0


class BlindBidMade(Secret, frozen=True):
    kind = "points-blind-bid"
    anonymous = True
    number: int
    panel: int
    pledges: dict[str, Amount]
    says: Text = ""


class ConflictCalledOff(Decision, frozen=True):
    kind = "points-conflict-ended-early"
    number: int
    reason: Text


class Side(Value, frozen=True):
    """One side of a conflict. `left` is how many of the `committed` points each member has not yet bid."""

    committed: dict[str, int]
    left: dict[str, int]
    specialty: int
    bonus: int = 0
    this_panel: int = 0
    panels: int = 0

    @property
    def leader(self) -> str:
        return next(iter(self.committed))


class ConflictStands(Outcome, frozen=True):
    kind = "points-conflict-stands"
    number: int
    title: str
    panel: int
    sides: tuple[Side, Side]
    color: Color | None = None


class BidSealed(Outcome, frozen=True):
    """All that is public of a blind bid, until the other side's is in."""

    kind = "points-bid-sealed"
    leader: str
    fingerprint: bytes


class ShownBid(Value, frozen=True):
    """A blind bid, once it is revealed. The SHA-256 of `opening` is the bid's fingerprint."""

    leader: str
    points: int
    value: int
    says: str
    opening: str


class PanelRevealed(Outcome, frozen=True):
    """A panel's bids are revealed. With only one bid, the panel is void and that bid is returned."""

    kind = "points-panel"
    panel: int
    bids: tuple[ShownBid, ...]
    winner: str | None = None


class ConflictSettled(Outcome, frozen=True):
    """A conflict is over. `victor` is a side's leader, or the Narrator."""

    kind = "points-conflict-settled"
    title: str
    victor: str
    panels: tuple[int, int]
    paid: dict[str, int]
