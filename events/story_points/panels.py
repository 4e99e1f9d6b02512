"""A conflict, fought panel by panel with blind bids."""

from typing import Annotated, Literal

from msgspec import Meta, field

from events.base import Decision, Outcome, Secret, Value
from events.limits import RATING, Amount, Name, Positive, Text
from events.story_points.holders import Color

Modifier = Annotated[int, Meta(ge=-RATING, le=RATING)]


class ConflictStarted(Decision, frozen=True):
    """A conflict starts.

    Each side lists the points that its members commit, with its leader first. If `opposed`, the two Specialties cancel.
    The `awaited` are listed with no points, and will say for themselves how many they commit.
    """

    kind = "points-conflict"
    number: int
    title: Text
    sides: tuple[dict[str, Amount], dict[str, Amount]]
    specialty: Literal["gestalt", "theme"]
    opposed: bool = False
    color: Color | None = None
    awaited: tuple[str, ...] = ()


class PointsCommitted(Decision, frozen=True):
    kind = "points-commitment"
    number: int
    holder: str
    points: Amount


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


class GimmickUsed(Decision, frozen=True):
    """The conflict involves a member of a hero's Supporting Cast."""

    kind = "points-gimmick"
    number: int
    holder: str
    member: Name


class BlindBidMade(Secret, frozen=True):
    """A whole side's blind bid.

    Only a bid that `opens` its panel reveals it, so a replay of bids that are still secret reveals nothing. A bid of
    the first release has None there: it opens the panel if it comes second, and is shown if the panel is void.
    """

    kind = "points-blind-bid"
    anonymous = True
    number: int
    panel: int
    pledges: dict[str, Amount]
    says: Text = ""
    opens: bool | None = None


class ShareBid(Secret, frozen=True):
    """One member's own share of a side's blind bid. `opens` is as in a whole side's bid."""

    kind = "points-blind-share"
    number: int
    panel: int
    holder: str
    points: Amount
    says: Text = ""
    opens: bool = False

    @property
    def pledges(self) -> dict[str, int]:
        return {self.holder: self.points}


class PanelOpened(Decision, frozen=True):
    """The Narrator reveals a panel whose bids are all in, though none of them opened it."""

    kind = "points-reveal"
    number: int
    panel: int


class ConflictCalledOff(Decision, frozen=True):
    kind = "points-conflict-ended-early"
    number: int
    reason: Text


class Side(Value, frozen=True):
    """One side of a conflict. `left` is how many of the `committed` points each member has not yet bid.

    `specialty` is the leader's. `allies` has the other members' Specialties, where the house rules count them.
    """

    committed: dict[str, int]
    left: dict[str, int]
    specialty: int
    bonus: int = 0
    this_panel: int = 0
    panels: int = 0
    allies: dict[str, int] = field(default_factory=dict)

    @property
    def specialties(self) -> dict[str, int]:
        return {self.leader: self.specialty} | self.allies

    @property
    def leader(self) -> str:
        return next(iter(self.committed))


class ConflictStands(Outcome, frozen=True):
    """How a conflict stands. No bid is taken until the `awaited` have committed. Allies count their `specialty`."""

    kind = "points-conflict-stands"
    number: int
    title: str
    panel: int
    sides: tuple[Side, Side]
    color: Color | None = None
    awaited: tuple[str, ...] = ()
    specialty: Literal["gestalt", "theme"] = "gestalt"


class BidSealed(Outcome, frozen=True):
    """All that is public of a blind bid, until the other side's is in."""

    kind = "points-bid-sealed"
    leader: str
    fingerprint: bytes


class ShareSealed(Outcome, frozen=True):
    """All that is public of a share, until both sides are in."""

    kind = "points-share-sealed"
    holder: str
    fingerprint: bytes


class ShownBid(Value, frozen=True):
    """A side's blind bid, once it is revealed. `shares` says who put in what, except in a bid of the first release.

    The SHA-256 of `opening` is the bid's fingerprint. A bid that was made in shares has `openings` instead, by holder.
    """

    leader: str
    points: int
    value: int
    says: str
    opening: str
    shares: dict[str, int] = field(default_factory=dict)
    openings: dict[str, str] = field(default_factory=dict)

    def opened(self) -> dict[str, str]:
        """Each opening, by the holder under whose name its fingerprint was published."""
        return self.openings or {self.leader: self.opening}


class PanelRevealed(Outcome, frozen=True):
    """A panel's bids are revealed. With fewer than two, the panel is void and what was bid is returned."""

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
