"""Forking a timeline, and replaying its source onto the fork."""

from datetime import datetime
from functools import cache, partial

from events.campaign import Commitment
from events.errors import Damage, LedgerError
from events.ids import make_id
from events.limits import TIMELINE_NAME_LENGTH
from events.records import to_ticks
from events.timelines import Edits, Forked, TimelineListed
from ledger.audit.provenance import SeedBook
from ledger.dice.sources import FindSeed, dice_for
from ledger.rules.decide import decide
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from replays.draft import Draft
from replays.rerun import Replayer


def replayer_of(source: Timeline, find_seed: FindSeed, now: datetime) -> Replayer:
    return Replayer(decide, partial(dice_for, find_seed), source.place_of, to_ticks(now))


def replayer_onto(workspace: Workspace, transaction: Transaction, source: Timeline) -> Replayer:
    """A replayer of `source` onto a transaction.

    It finds every seed that is public or ever will be, since `verify` would then fault a conflict for want of it. The
    key file has those that are still secret, and history has those of a key that was lost.
    """

    @cache
    def elsewhere() -> tuple[SeedBook, list[Commitment]]:
        store, listing = workspace.store, workspace.store.listing()
        secret = [*source.state().unrevealed, *store.timeline(listing, listing.canon).state().unrevealed]
        return SeedBook.with_every_canon(store, listing, source), secret

    def find_seed(digest: bytes, issue: int) -> bytes | None:
        if seed := transaction.seed(digest):
            return seed
        book, secret = elsewhere()
        return transaction.key.seed_among(secret, digest) or book.find(digest, issue)

    return replayer_of(source, find_seed, transaction.recorded)


def new_name(listing: Listing, written: str) -> str:
    name = make_id(written)
    if not name or len(name) > TIMELINE_NAME_LENGTH:
        raise LedgerError(
            f"a timeline's name needs a letter or digit, and has a limit of {TIMELINE_NAME_LENGTH} characters",
            "choose one such as no-pirates",
        )
    if name in listing.timelines or name == "canon":
        raise LedgerError(f'the name "{name}" is taken', "choose another; campaign timelines lists those in use")
    return name


def fork(
    workspace: Workspace, source: Timeline, name: str, position: int, edits: Edits, stopped: bool = False
) -> tuple[Transaction, TimelineListed]:
    """Drafts a new timeline that leaves `source` after `position`, which must be the end of a commit."""
    transaction = Transaction(
        Draft(name, source.state(position), source.record(position)), workspace.key(), workspace.clock(), is_canon=False
    )
    transaction.make(Forked(name, source.head(), edits, stopped, issue=transaction.issue))
    return transaction, TimelineListed(name, source.name, position)


def fork_event(workspace: Workspace, listing: Listing, name: str) -> Forked:
    position = listing.timelines[name].fork_position + 1
    forked = workspace.store.timeline(listing, name).record(position).event()
    if not isinstance(forked, Forked):
        raise Damage(f"position {position}: expected the fork of {name}")
    return forked
