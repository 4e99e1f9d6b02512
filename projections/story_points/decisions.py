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
    return False


def _blind_bids(events: Sequence[tuple[int, Event]]) -> list[Sealed]:
    revealed: list[Sealed] = []
    waiting: dict[str, Sealed] = {}
    for position, event in events:
        if isinstance(event, panels.BidSealed):
            waiting[event.leader] = Sealed(event.leader, event.fingerprint, position)
        elif isinstance(event, panels.PanelRevealed):
            shown = [bid for bid in event.bids if bid.leader in waiting]
            revealed += [waiting.pop(bid.leader)._replace(opened_at=position, opening=bid.opening) for bid in shown]
    return [*revealed, *waiting.values()]


DECISIONS = DecisionHooks(holdings, (holders.HolderAdded, holders.HolderEdited), _replaces, _blind_bids)
