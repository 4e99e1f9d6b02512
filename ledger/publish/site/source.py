"""What the site is made from: an export, and the side timelines that the referee publishes.

No page is made from the ledger itself, so none can show what an export withholds.
"""

from collections.abc import Mapping
from itertools import islice

from events.records import CONFLICT
from ledger.store.database import PAGE
from ledger.store.export import as_shown, readers_of
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline, stream_of


def before_issue(timeline: Timeline, issue: int) -> int:
    """The last position before anything that was said in that issue or a later one, the campaign's start aside."""
    end = timeline.end_of_issue(issue - 1) or timeline.commit_at(1).end
    # Where a resolution was dropped, a later issue's decisions stand as conflicts in an earlier one.
    for record in timeline.records(0, end, {CONFLICT}):
        decision = timeline.commit_at(record.position).decision()
        if decision is not None and decision.issue >= issue:
            return record.position - 1
    return end


def is_reopened(copy: Store, listing: Listing, open_issue: int) -> bool:
    """Whether a former canon resolved the open issue. The export then holds its orders and its foes."""
    return any(copy.timeline(listing, name).state().issue > open_issue for name in listing.reigns)


def add_side_timelines(copy: Store, ledger: Store, listing: Listing, ends: Mapping[str, int]) -> None:
    """Adds side timelines to the copy, each up to its position in `ends`, with what it needs of its ancestors."""
    readers = readers_of(ledger.timeline_upto(listing, name, end) for name, end in ends.items())
    known = copy.listing()
    exported = {name for name in known.timelines if copy.last_position(name)}
    wanted = {each.name for name in ends for each in listing.ancestry(name)} - known.timelines.keys()
    copy.append([], known, [each for name, each in listing.timelines.items() if name in wanted])
    for name, own in readers.items():
        after = max(copy.last_position(name), listing.timelines[name].fork_position)
        records = ledger.timeline_upto(listing, name, max(own)[0]).records(after)
        rows = copy.database.mapper.to_rows(stream_of(name), (as_shown(record, own) for record in records))
        while page := list(islice(rows, PAGE)):
            copy.database.insert(page)
    copy.take_snapshots(readers.keys() - exported)
