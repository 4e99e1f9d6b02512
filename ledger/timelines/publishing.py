"""Which What Ifs the site shows. The choice is private, so an export knows nothing of it."""

from events.errors import LedgerError
from events.private import PublishingChosen
from ledger.store.listing import Listing
from ledger.store.store import Store

_STREAM = "published"


def published(store: Store, listing: Listing) -> list[str]:
    """One that has since become canon is left out, as the site shows every canon anyway."""
    chosen = {each.timeline: each.shown for each in store.private(_STREAM) if isinstance(each, PublishingChosen)}
    return [name for name in listing.timelines if chosen.get(name) and name not in listing.reigns]


def choose(store: Store, listing: Listing, written: str, shown: bool) -> None:
    if (name := listing.find(written)) in listing.reigns:
        raise LedgerError(f"{name} is or was canon, so the site always shows it", "name a What If?")
    if (name in published(store, listing)) != shown:
        store.append([], listing, private=[(_STREAM, PublishingChosen(name, shown))])
