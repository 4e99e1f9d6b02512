"""What a referee should know just before something is recorded."""

import re
from collections.abc import Iterator
from datetime import timedelta

from events.campaign import SeedCommitted
from events.codec import to_plain
from events.private import TeamDetailsKept
from events.records import from_ticks
from events.timelines import FIRST_TIMELINE, CanonClosed
from ledger.store.store import Store
from ledger.transactions.caution import Caution
from ledger.transactions.transaction import Transaction
from projections.cast import cast_of, teams_in
from projections.clock import in_words
from projections.names import mentions_of, name_key

# Two honest clocks may differ by this much.
_CLOCKS_DIFFER = timedelta(minutes=10)
# The fields in which the referee writes freely.
_FREE_TEXT = {
    "battle_cry", "claim", "costume", "flavor", "headline", "on_failure", "on_success", "purpose", "reason", "says",
    "stir", "text", "title",
}  # fmt: skip
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
# No event can be dated before the first, so a campaign that began in the future cannot be corrected.
START_AGAIN = "start a new campaign, and add the teams with --carried-over"
_PLAYERS_OWN = "orders"
_FOR_GOOD = "the players will be able to read it, even after an undo; say it in other words if that is not meant"


def cautions_for(store: Store, transaction: Transaction) -> Iterator[Caution]:
    if transaction.draft.commits:
        yield from _of_the_clock(store, transaction)
        yield from _of_the_lock(transaction)
        yield from _of_private_words(store, transaction)


def _of_the_clock(store: Store, transaction: Transaction) -> Iterator[Caution]:
    last, zone = from_ticks(transaction.draft.happened), transaction.state.zone
    is_closed = transaction.draft.commits[-1].record.body_type() is CanonClosed
    if transaction.is_canon and not is_closed and last > transaction.recorded + _CLOCKS_DIFFER:
        began = from_ticks(store.timeline(store.listing(), FIRST_TIMELINE).record(1).header().happened)
        mend = START_AGAIN if began > transaction.recorded else "run campaign correct-clock"
        yield Caution(
            f"history has an event dated {in_words(last, zone)}, which is in the future by this computer's clock."
            " Until that is mended, no turn can be proved, and mail may be held",
            f"if the clock is right now, {mend}; if it is not, set it right",
        )


def _of_the_lock(transaction: Transaction) -> Iterator[Caution]:
    made = {commit.record.body_type() for commit in transaction.draft.commits}
    if transaction.is_canon and transaction.was_locked and made & {CanonClosed, SeedCommitted}:
        hint = "verify, the audit and the bulletin will all say so, for good; to avoid that, resolve the issue first"
        yield Caution(f"this voids the lock on issue {transaction.issue}", hint, is_final=True)


def _of_private_words(store: Store, transaction: Transaction) -> Iterator[Caution]:
    """A player's own words are masked as they are read, so they are not looked at here."""
    made = (commit.decision() for commit in transaction.draft.commits if not commit.stamp.origin)
    text = "\n".join(
        words for each in made if each and each.kind != _PLAYERS_OWN for words in _free_text(to_plain(each))
    )
    if not text.strip():
        return
    if address := _ADDRESS.search(text):
        yield Caution(f"this holds the mail address {address[0]}", _FOR_GOOD, is_final=True)
    cast = cast_of(transaction.state)
    public = {name_key(name) for names in cast.values() for name in names}
    for hero, identity in _identities(store, transaction):
        if hero in cast and name_key(identity) not in public and any(mentions_of([identity], text)):
            yield Caution(f"this holds the secret identity of {cast[hero][0]}", _FOR_GOOD, is_final=True)


def _free_text(plain: object, is_free: bool = False) -> Iterator[str]:
    if isinstance(plain, str) and is_free:
        yield plain
    elif isinstance(plain, dict):
        yield from (words for key, part in plain.items() for words in _free_text(part, key in _FREE_TEXT))
    elif isinstance(plain, list | tuple):
        yield from (words for part in plain for words in _free_text(part, is_free))


def _identities(store: Store, transaction: Transaction) -> set[tuple[str, str]]:
    """Each hero's id with each secret identity that it has ever been given."""
    stored = (event for team in teams_in(transaction.state) for event in store.private(f"team/{team}"))
    events = (*stored, *(event for _, event in transaction.private))
    return {pair for event in events if isinstance(event, TeamDetailsKept) for pair in event.identities.items()}
