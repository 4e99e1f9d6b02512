"""What canon may take between a lock and its resolution.

It is no part of `decide`: a What If? may change a locked turn, and a replay skips whatever voided a lock. The library
holds new play to it, and `verify` does the same.
"""

from collections.abc import Sequence

from events.base import Bookkeeping, Event
from events.campaign import IssueResolved, SeedCommitted, StoryTold
from events.disputes import DisputeOpened, DisputeSettled
from events.kinds import stored_name
from ledger.rules.games import turn_stirring

# A new seed is allowed, but voids the lock.
_ALLOWED = (StoryTold, DisputeOpened, DisputeSettled, IssueResolved, SeedCommitted, Bookkeeping)


def is_allowed_while_locked(decision: type[Event], outcomes: Sequence[Event | None]) -> bool:
    """It goes by the outcomes, which are public even where the decision is withheld."""
    stirring = turn_stirring()
    logged = [each for each in outcomes if each and stored_name(type(each)) in stirring.kinds]
    return issubclass(decision, _ALLOWED) or (bool(logged) and not any(map(stirring.stirs, logged)))
