"""Changes that story points buy: outright, by consent or at auction."""

from collections.abc import Sequence
from typing import Literal, get_args

from events.base import Binding, Decision, Event, Outcome, Setback, Value
from events.limits import Amount, Name, Positive, Score, Text
from events.story_points.holders import Color, PointsMoved, Purse, Specialty

Tier = Literal["free", "cosmetic", "minor", "significant", "major", "extraordinary"]
TIERS: tuple[Tier, ...] = get_args(Tier)
ChangeType = Literal[
    "costume", "personal", "stunt", "feat", "coincidence", "powers",
    "storyline", "character", "what-if-scene", "what-if-issue", "retcon", "reboot",
]  # fmt: skip
CHANGE_TYPES: tuple[ChangeType, ...] = get_args(ChangeType)
# What is paid for one of these is never given back by a What If?.
TO_HISTORY: tuple[ChangeType, ...] = ("what-if-scene", "what-if-issue", "retcon", "reboot")


class Successor(Value, frozen=True):
    id: str
    name: Name
    specialties: dict[Specialty, Score]


class Change(Value, frozen=True):
    """A change to the story, and who pays for it.

    `payers` starts with the proposer. Payers with no number share whatever the others leave unpaid. A change to history
    names its `timeline`, and the hash that the timeline ended on. A reboot of one hero names `hero`. The proposer gains
    any `power`, and gives way to any `successor`.
    """

    text: Text
    type: ChangeType
    payers: dict[str, Amount | None]
    tier: Tier | None = None
    color: Color | None = None
    timeline: str = ""
    timeline_hash: bytes = b""
    hero: str = ""
    power: Text = ""
    successor: Successor | None = None

    @property
    def proposer(self) -> str:
        return next(iter(self.payers))

    @property
    def rewrites_history(self) -> bool:
        return bool(self.timeline) or (self.type == "reboot" and not self.hero)


class ChangeBought(Decision, frozen=True):
    """A change that nobody contests. If `agreed`, everyone has consented."""

    kind = "points-change"
    change: Change
    agreed: bool = False


class ChangeProposed(Decision, frozen=True):
    kind = "points-proposal"
    number: int
    change: Change


class ChangePriced(Outcome, frozen=True):
    """What a change costs. `price` is what each payer would pay, after Bullpen and Icon status."""

    kind = "points-price"
    tier: Tier
    cost: int
    price: dict[str, int]


class ConsentGiven(Decision, frozen=True):
    kind = "points-consent"
    number: int
    holders: tuple[str, ...]


class ChangeVetoed(Decision, frozen=True):
    kind = "points-veto"
    number: int
    reason: Text


class AuctionOpened(Decision, frozen=True):
    kind = "points-auction"
    number: int
    challengers: tuple[str, ...]


class BidRaised(Decision, frozen=True):
    """A holder bids in an auction. `points` is the bidder's own whole stake, not what is added to it."""

    kind = "points-bid"
    number: int
    holder: str
    points: Positive


class BidBacked(Decision, frozen=True):
    kind = "points-contribution"
    number: int
    holder: str
    points: Positive
    bidder: str


class BidPassed(Decision, frozen=True):
    kind = "points-pass"
    number: int
    holder: str


class Bid(Value, frozen=True):
    pledges: dict[str, int]
    value: int = 0
    passed: bool = False


class AuctionStands(Outcome, frozen=True):
    """How an auction stands. `bids` is in order of play. `turn` is empty once all but the leader have passed."""

    kind = "points-auction-stands"
    bids: dict[str, Bid]
    leader: str
    turn: str


class ProposalClosed(Decision, frozen=True):
    kind = "points-close"
    number: int


class ChangeSettled(Outcome, frozen=True):
    """A change is made or turned down. `number` is that of the proposal that this closes, if there was one."""

    kind = "points-change-settled"
    text: str
    result: Literal["bought", "agreed", "outbid", "vetoed"]
    paid: dict[str, int]
    number: int | None = None


class HeroRebooted(Outcome, frozen=True):
    kind = "points-reboot"
    holder: str


class HistoryPaid(Binding, frozen=True):
    """The payment for a proposal that rewrote history.

    It closes the proposal, on the new canon. No refresh before the end of `issue` gives the points back.
    """

    kind = "points-history-paid"
    number: int
    change: Change
    payments: dict[str, Positive]

    def refund(self, id: bytes, outcomes: Sequence[Event], issue: int) -> "HistoryRefunded | None":
        purses: dict[str, Purse] = {}
        for taken in (each for each in outcomes if isinstance(each, PointsMoved) and each.cause == "payment"):
            purses.setdefault(taken.holder, {})[taken.color] = -taken.change
        return HistoryRefunded(id, self.number, self.change.text, purses, issue=issue) if purses else None


class HistoryRefunded(Binding, frozen=True):
    """The referee gives back what was paid for a history that is no longer canon. `payment` is that decision's id."""

    kind = "points-history-refunded"
    payment: bytes
    number: int
    text: Text
    purses: dict[str, Purse]

    def refunded(self) -> bytes:
        return self.payment


class PaymentFellShort(Setback, frozen=True):
    kind = "points-shortfall"
    holder: str
    owed: int
    paid: int
