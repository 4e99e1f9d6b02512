"""The present facts of story points."""

from typing import ClassVar

from msgspec import Struct

from events.story_points.changes import AuctionStands, Change, ChangePriced, HistoryPaid
from events.story_points.holders import COLORS, Color, HolderSheet, Stake
from events.story_points.panels import BlindBidMade, ConflictStands


class Holder(Struct):
    """Someone who holds story points.

    `origin` is the sheet as it was first filed. `black_share` is the part of the pool last allocated to Black.
    """

    sheet: HolderSheet
    origin: HolderSheet
    points: dict[Color, int]
    aside: dict[Stake, dict[Color, int]] = {}
    support: int = 0
    allocated: bool = False
    black_share: int = 0

    @classmethod
    def of(cls, sheet: HolderSheet) -> "Holder":
        return cls(sheet, sheet, dict.fromkeys(COLORS, 0))

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def held(self) -> int:
        return sum(self.points.values())

    @property
    def set_aside(self) -> int:
        return sum(sum(purse.values()) for purse in self.aside.values())

    def is_icon(self, least_support: int) -> bool:
        return bool(self.sheet.nickname) and self.support >= least_support


class Proposal(Struct):
    number: int
    change: Change
    consents: list[str]
    priced: ChangePriced | None = None
    auction: AuctionStands | None = None


class Economy(Struct):
    game_name: ClassVar[str] = "story_points"

    holders: dict[str, Holder] = {}
    proposals: int = 0
    proposal: Proposal | None = None
    conflicts: int = 0
    conflict: ConflictStands | None = None
    # The fingerprint of the bid that waits for an answer, by its side's leader.
    sealed: dict[str, bytes] = {}
    # That bid itself. A players' copy lacks it.
    blind_bid: BlindBidMade | None = None
    # Payments for changing history, kept until their issue ends, since a rewind may have gone back to an earlier one.
    charges: list[HistoryPaid] = []

    def names(self) -> dict[str, list[str]]:
        return {id: [holder.name] for id, holder in self.holders.items()}
