"""The present facts of story points."""

from typing import ClassVar

from msgspec import Struct

from events.story_points.changes import AuctionStands, Change, ChangePriced, ChangeType, HistoryPaid, Tier
from events.story_points.holders import COLORS, Color, HolderSheet, Stake
from events.story_points.panels import BlindBidMade, ConflictStands, ShareBid
from projections.names import name_key


class Holder(Struct):
    """Someone who holds story points.

    `origin` is the sheet as it was first filed. `black_share` is the part of the pool last allocated to Black.
    `seat` is the id of the first hero that this one's player had. `awarded` and `used_gimmick` are for this issue.
    `stunts` are the latest that the holder has bought.
    """

    sheet: HolderSheet
    origin: HolderSheet
    points: dict[Color, int]
    seat: str
    aside: dict[Stake, dict[Color, int]] = {}
    support: int = 0
    allocated: bool = False
    black_share: int = 0
    awarded: dict[Color, int] = {}
    used_gimmick: bool = False
    stunts: list[str] = []
    former_names: list[str] = []
    retired: bool = False

    @classmethod
    def of(cls, sheet: HolderSheet) -> "Holder":
        return cls(sheet, sheet, dict.fromkeys(COLORS, 0), sheet.id)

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

    def stunts_to_keep(self) -> list[str]:
        powers = set(map(name_key, self.sheet.powers))
        return [stunt for stunt in self.stunts if name_key(stunt) not in powers]

    def is_icon(self, least_support: int) -> bool:
        return bool(self.sheet.nickname) and self.support >= least_support


class Proposal(Struct):
    number: int
    change: Change
    consents: list[str]
    issue: int
    priced: ChangePriced | None = None
    auction: AuctionStands | None = None


class PastScene(Struct, frozen=True):
    """A change or a conflict that is over, and can be redone. `issue` is the one in which it began."""

    number: int
    title: str
    issue: int
    type: ChangeType | None = None
    tier: Tier | None = None


class Economy(Struct):
    game_name: ClassVar[str] = "story_points"

    holders: dict[str, Holder] = {}
    proposals: int = 0
    proposal: Proposal | None = None
    conflicts: int = 0
    conflict: ConflictStands | None = None
    conflict_began: int = 0
    # The fingerprints of this panel's bids: a whole side's by its leader, and a share's by its holder.
    sealed: dict[str, bytes] = {}
    sealed_shares: dict[str, bytes] = {}
    # Those bids themselves. A players' copy lacks them.
    blind_bids: list[BlindBidMade] = []
    shares: list[ShareBid] = []
    # Only the latest few.
    scenes: list[PastScene] = []
    # Payments for changing history, kept until their issue ends, since a rewind may have gone back to an earlier one.
    charges: list[HistoryPaid] = []

    def names(self) -> dict[str, list[str]]:
        return {id: [holder.name, *holder.former_names] for id, holder in self.holders.items()}

    def roster(self) -> list[Holder]:
        """Those who have not retired, with the heroes first."""
        active = (holder for holder in self.holders.values() if not holder.retired)
        return sorted(active, key=lambda holder: (holder.sheet.role != "hero", holder.id))

    def still_to_bid(self) -> list[str]:
        """The members of either side who have points left, and whose bid for this panel is not in."""
        sides = (side for side in self.conflict.sides if side.leader not in self.sealed) if self.conflict else ()
        return [id for side in sides for id, left in side.left.items() if left and id not in self.sealed_shares]

    def at_stake(self) -> set[str]:
        """Those who have a part in the open proposal or conflict."""
        involved = {id for side in self.conflict.sides for id in side.committed} if self.conflict else set()
        if proposal := self.proposal:
            bids = proposal.auction.bids.values() if proposal.auction else ()
            involved.update(proposal.change.payers, [proposal.change.hero], *(bid.pledges for bid in bids))
        return involved
