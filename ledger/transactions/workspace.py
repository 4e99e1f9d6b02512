"""What every command works with: the store, the key and the clock."""

import random
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from events.base import Event
from events.errors import Damage, LedgerError
from events.timelines import CanonClosed
from ledger.store.database import Overtaken
from ledger.store.listing import Listing
from ledger.store.points import Point, position_of
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from ledger.transactions.caution import Caution
from ledger.transactions.staleness import point_of, require_unchanged, timeline_of
from projections.state import State
from replays.draft import Draft

# A look at the past needs neither the rules nor the key, so they are imported where they are used.
if TYPE_CHECKING:
    from ledger.keys import Key
    from ledger.transactions.transaction import Transaction

T = TypeVar("T")
Clock = Callable[[], datetime]
Cautioned = Callable[[Caution], None]
_ATTEMPTS = 100


def system_clock() -> datetime:
    return datetime.now(UTC)


class View(NamedTuple):
    """A timeline that ends at the point asked for, and the state there."""

    timeline: Timeline
    state: State


class Workspace:
    def __init__(self, store: Store, key_path: Path, clock: Clock, caution: Cautioned | None = None) -> None:
        self.store, self.key_path, self.clock, self._caution = store, key_path, clock, caution
        # If it is set, decisions are recorded only while a timeline still ends at this point.
        self.expected: str | None = None

    def timeline(self, name: str | None, at: Point | None = None) -> Timeline:
        if self.store.export:
            from ledger.store.export import require_intact

            require_intact(self.store)
        listing = self.store.listing()
        whole = self.store.timeline(listing, listing.find(name))
        return self.store.timeline_upto(listing, whole.name, position_of(whole, at, self.clock()))

    def view(self, at: Point | None, timeline: str | None) -> View:
        found = self.timeline(timeline, at)
        return View(found, found.state())

    def key(self, canon: State | None = None) -> "Key":
        """Loads the referee's key. Canon's key holds for every timeline."""
        from ledger.keys import load_key

        self.require_ledger()
        return load_key(self.key_path, (canon or self.timeline(None).state()).public_key)

    def key_if_held(self) -> "Key | None":
        """The key, or None if there is no key file or this is an export.

        Reading needs no key, but a wrong one is still an error.
        """
        return self.key() if self.key_path.exists() and not self.store.export else None

    def require_ledger(self) -> None:
        if self.store.export:
            raise LedgerError("an export can only be read", "name the referee's ledger with --ledger")

    def canon_of(self, listing: Listing) -> Timeline:
        canon = self.store.timeline(listing, listing.canon)
        if canon.record(canon.end).body_type() is CanonClosed:
            if self.store.listing().canon == canon.name:
                raise Damage(f"position {canon.end}: canon is closed, and the list of timelines has no successor")
            raise Overtaken
        return canon

    def begin(self, listing: Listing, name: str, key: "Key | None" = None) -> "Transaction":
        """Starts a transaction at the end of a timeline."""
        if name == listing.canon:
            return self.begin_on(self.canon_of(listing), True, key)
        if name in listing.reigns:
            raise LedgerError(
                f"{name} is a former canon, and is closed",
                f"play on canon, {listing.canon}, or fork with campaign what-if NAME --timeline {name}",
            )
        return self.begin_on(self.store.timeline(listing, name), False, key)

    def begin_on(self, timeline: Timeline, is_canon: bool, key: "Key | None" = None) -> "Transaction":
        from ledger.transactions.transaction import Transaction

        self.require_ledger()
        draft = Draft(timeline.name, timeline.state(), timeline.record(timeline.end))
        return Transaction(draft, key or self.key(draft.state if is_canon else None), self.clock(), is_canon)

    def record(self, timeline: str | None, act: Callable[["Transaction"], T]) -> T:
        """Runs `act` in a transaction, and stores all the decisions that it makes, or none."""

        def attempt(listing: Listing) -> T:
            transaction = self.begin(listing, listing.find(timeline))
            result = act(transaction)
            self.commit([transaction], listing)
            return result

        return self.retry_on_conflict(attempt)

    def commit(self, transactions: Sequence["Transaction"], listing: Listing, listed: Sequence[Event] = ()) -> None:
        """Stores the transactions as one, once the caller has had any cautions. The listing gains `listed`."""
        if self.expected:
            self._require_expected(self.expected, transactions)
        if self._caution:
            from ledger.transactions.cautions import cautions_for

            for caution in dict.fromkeys(each for own in transactions for each in cautions_for(self.store, own)):
                self._caution(caution)
        private = [entry for each in transactions for entry in each.private]
        self.store.append([each.draft for each in transactions], listing, listed, private)
        if self.expected and (own := [each for each in transactions if each.is_canon or self._is_expected(each)]):
            self.expected = point_of(own[-1].head())

    def _is_expected(self, transaction: "Transaction") -> bool:
        return transaction.draft.timeline == timeline_of(self.expected or "")

    def _require_expected(self, point: str, transactions: Sequence["Transaction"]) -> None:
        """A writer that gets in after this check collides with the append, and the retry comes here again."""
        was_canon = timeline_of(point) in self.store.listing().reigns
        if own := [each for each in transactions if self._is_expected(each) or (was_canon and each.is_canon)]:
            require_unchanged(self.store, point, [each.draft.base for each in own])

    def retry_on_conflict(self, attempt: Callable[[Listing], T]) -> T:
        """Runs `attempt`, and runs it again on the new state whenever another writer gets in first."""
        for tries in range(_ATTEMPTS):
            try:
                return attempt(self.store.listing())
            except Overtaken:
                time.sleep(random.SystemRandom().uniform(0, min(tries, 10) / 100))
        raise LedgerError("other programs keep writing to the ledger", "try again when they are done")


class CommandGroup:
    """A group of library commands that share a workspace."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
