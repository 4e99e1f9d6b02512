"""What the players have been mailed. The notes of it are private, so an export knows nothing of this."""

from collections.abc import Iterable

from events.private import MailSent
from events.timelines import Place
from ledger.store.listing import Listing
from ledger.store.store import Store


def mailed_heads(store: Store, issues: Iterable[int]) -> set[bytes]:
    """The hash at which canon ended for each bulletin that was mailed while one of these issues was open."""
    keys = (each.key for issue in issues for each in store.private(f"sent/{issue}") if isinstance(each, MailSent))
    return {bytes.fromhex(key.rpartition("/")[2]) for key in keys if key.startswith("bulletin/")}


def was_mailed(store: Store, listing: Listing, place: Place, upto_issue: int | None = None) -> bool:
    """Whether a bulletin has been mailed since an event was recorded on canon.

    With `upto_issue`, only a bulletin counts that went out before that issue was resolved.
    """
    for name in list(listing.reigns)[listing.reign_number(place.timeline) :]:
        line, start = store.timeline(listing, name), place.position if name == place.timeline else listing.reigns[name]
        first, last = (line.record(at).header().issue for at in (start, line.end))
        heads = mailed_heads(store, range(first, 1 + (last + 1 if upto_issue is None else min(last, upto_issue))))
        if heads and any(record.hash in heads for record in line.records(start - 1)):
            return True
    return False
