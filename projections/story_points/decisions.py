"""The story-point decisions, as an audit or a What If? sees them."""

from collections.abc import Sequence

from events.base import Decision, Event
from events.story_points import changes, holders, panels
from projections.decision_hooks import DecisionHooks, Sealed
from projections.story_points.views import holdings


def _replaces(made: Decision, recorded: Decision) -> bool:
    match made, recorded:
        case holders.HolderAdded(id=new), holders.HolderAdded(id=old):
            return new == old
        case changes.ChangeProposed(number=ours), changes.ChangeProposed(number=theirs):
            return ours == theirs
        case panels.ConflictStarted(number=ours), panels.ConflictStarted(number=theirs):
            return ours == theirs
        case panels.BlindBidMade() as bid, panels.BlindBidMade() as other:
            same_side = not bid.pledges.keys().isdisjoint(other.pledges)
            return same_side and (bid.number, bid.panel) == (other.number, other.panel)
        case panels.ShareBid() as share, panels.ShareBid() as another:
            return (share.number, share.panel, share.holder) == (another.number, another.panel, another.holder)
        case panels.PointsCommitted() as stake, panels.PointsCommitted() as former:
            return (stake.number, stake.holder) == (former.number, former.holder)
    return False


def _blind_bids(events: Sequence[tuple[int, Event]]) -> list[Sealed]:
    over: list[Sealed] = []
    waiting: dict[str, Sealed] = {}
    for position, event in events:
        if isinstance(event, panels.BidSealed):
            waiting[event.leader] = Sealed(event.leader, event.fingerprint, position)
        elif isinstance(event, panels.ShareSealed):
            waiting[event.holder] = Sealed(event.holder, event.fingerprint, position)
        elif isinstance(event, panels.PanelRevealed):
            for id, opening in (each for bid in event.bids for each in bid.opened().items() if each[0] in waiting):
                waiting[id] = waiting[id]._replace(opened_at=position, opening=opening)
            over += waiting.values()
            waiting = {}
    return [*over, *waiting.values()]


DECISIONS = DecisionHooks(
    holdings,
    (holders.HolderAdded, holders.HolderEdited, holders.HolderRenamed, panels.GimmickUsed),
    _replaces,
    _blind_bids,
    scenes={
        changes.ChangeProposed: (
            changes.ConsentGiven, changes.ChangeVetoed, changes.AuctionOpened, changes.BidRaised, changes.BidBacked,
            changes.BidPassed, changes.ProposalClosed,
        ),
        panels.ConflictStarted: (
            panels.PointsCommitted, panels.ConflictJoined, panels.SideModified, panels.GimmickUsed,
            panels.BlindBidMade, panels.ShareBid, panels.PanelOpened, panels.ConflictCalledOff,
        ),
    },
)  # fmt: skip
