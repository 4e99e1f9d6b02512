"""Refusing a decision that was made on facts which have since changed."""

import re
from collections.abc import Sequence
from itertools import islice

from events.errors import LedgerError
from events.timelines import Head
from ledger.store.store import Store

_MOST_TOLD = 5
# Enough of the hash to tell one history from another.
_HASH_BYTES = 8


def point_of(head: Head) -> str:
    return f"{head.timeline}:{head.position}:{head.hash[:_HASH_BYTES].hex()}"


def timeline_of(point: str) -> str:
    if not re.fullmatch("[^:]{1,200}:[0-9]{1,18}:[0-9a-f]{1,64}", point):
        raise LedgerError("that is no point in this campaign's history", "take one from campaign.about()")
    return point.partition(":")[0]


def require_unchanged(store: Store, point: str, heads: Sequence[Head]) -> None:
    """`heads` are where the timelines end that are about to be written to, or else the point's own."""
    if point in map(point_of, heads):
        return
    # Loaded only now, since words are not needed unless something has changed.
    from ledger.audit.retcons import public_summary
    from projections.glossary import Glossary

    listing, (name, position, _) = store.listing(), point.split(":")
    line, since = store.timeline(listing, listing.find(name)), []
    if int(position) < line.end:
        state, commits = line.state(), line.commits(line.commit_at(max(1, int(position))).end)
        since = [
            public_summary(line, each.position, state.issue, Glossary(state)) for each in islice(commits, _MOST_TOLD)
        ]
    raise LedgerError(
        "the campaign has moved on, so this was not done" + "".join(f"\n- {each}" for each in since),
        "see how things stand now, and do it again only if it is still wanted",
    )
