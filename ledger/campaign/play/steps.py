"""Making a listed move exactly once, and all in one transaction.

A token holds the revision at which a move was listed, and a digest of the move and its moment. The id of each decision
that the move makes starts with a mark of that digest and the mover. So the same move from the same seat is found among
the commits since the listing, whatever other seats have done meanwhile, and nothing need be stored beside the ledger.
"""

import re
from collections.abc import Callable, Collection
from functools import cached_property
from hashlib import sha256
from typing import TypeVar

from events.base import Decision
from events.commits import Commit
from events.errors import LedgerError
from ledger.campaign.play.offers import Offer
from ledger.keys import Key
from ledger.store.database import Overtaken
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import Workspace

T = TypeVar("T")
_MARK_BYTES = 8
_SHARED = slice(_MARK_BYTES, 14)
# A token lapses after this many events, so that checking it never reads much.
_MOST_EVENTS_SINCE = 2_000
_LOOK_AGAIN = "see how the table stands now"


class Stale(LedgerError):
    """A move came too late."""


def revision_of(timeline: Timeline) -> str:
    """Tells one state of a timeline from another. It has no hash, which would vary with a secret bid."""
    return f"{timeline.name}:{timeline.end}"


def token_of(timeline: Timeline, game: str, offer: Offer) -> str:
    # Where the mover is not asked for, the token must not pass to whoever is next.
    return f"{revision_of(timeline)}:{_digest(game, offer, offer.by[0] if len(offer.by) == 1 else '')}"


def mark_of(game: str, offer: Offer, mover: str) -> bytes:
    return bytes.fromhex(_digest(game, offer, mover))


def _digest(game: str, offer: Offer, seat: str) -> str:
    return sha256(repr((game, offer.key, offer.moment, seat)).encode()).digest()[:_MARK_BYTES].hex()


def moved_on() -> Stale:
    return Stale("the game has moved on, so that move was not made", _LOOK_AGAIN)


def listed_at(token: str, timeline: Timeline, game: str, offer: Offer) -> int:
    """The position at which a token was given. It must be for this offer, at its present moment."""
    if not (parts := re.fullmatch("([^:]{1,200}):([0-9]{1,18}):([0-9a-f]{16})", token)):
        raise LedgerError("that is not the token of a move", "take one from the list of moves")
    if f"{parts[1]}:{timeline.end}:{parts[3]}" != token_of(timeline, game, offer):
        raise moved_on()
    if not 0 <= timeline.end - int(parts[2]) <= _MOST_EVENTS_SINCE:
        raise moved_on()
    return int(parts[2])


def require_unmade(timeline: Timeline, since: int, marks: Collection[bytes]) -> None:
    stamps = (record.header().stamp for record in timeline.records(since))
    if any(stamp and stamp.id[:_MARK_BYTES] in marks for stamp in stamps):
        raise Stale("that move has already been made, and was not made again", _LOOK_AGAIN)


def whole_step(timeline: Timeline, last: Commit) -> list[Commit]:
    """The commits of the step that ends with this one."""
    step = [last]
    while (earlier := timeline.commit_at(step[0].position - 1)).stamp.id[_SHARED] == last.stamp.id[_SHARED]:
        step.insert(0, earlier)
    return step


class _Marked(Transaction):
    """Each decision's id is its mark, then bytes that all of the step share, then its number in the step."""

    mark = bytes(_MARK_BYTES)

    @cached_property
    def _shared(self) -> bytes:
        return new_id()[_SHARED]

    def make(self, decision: Decision, id: bytes | None = None) -> Commit:
        return super().make(decision, id or self.mark + self._shared + len(self.draft.commits).to_bytes(2))


class Step(Workspace):
    """A workspace in which a game's methods share one open transaction, which the caller stores.

    A method that stores for itself, as a paid retcon does, must find the timeline as it was when the step began.
    """

    def __init__(self, outer: Workspace, listing: Listing, timeline: str | None) -> None:
        vars(self).update(vars(outer))
        begun = outer.begin(listing, listing.find(timeline))
        self.transaction = _Marked(begun.draft, begun.key, begun.recorded, begun.is_canon)
        self._listing = listing
        self.line = outer.store.timeline_upto(listing, begun.draft.timeline, begun.draft.position)

    def record(self, timeline: str | None, act: Callable[[Transaction], T]) -> T:
        return act(self.transaction)

    def retry_on_conflict(self, attempt: Callable[[Listing], T]) -> T:
        return attempt(self._listing)

    def begin(self, listing: Listing, name: str, key: Key | None = None) -> Transaction:
        """A method names no timeline, so canon stands for the step's own."""
        begun = super().begin(listing, self.line.name if name == listing.canon else name, key)
        if begun.draft.timeline == self.line.name and begun.draft.base != self.transaction.draft.base:
            raise Overtaken
        return begun
