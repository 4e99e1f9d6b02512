"""Correcting the times that a wrong clock gave.

Time never runs backwards along a timeline, so one event from the future drags every later one with it. The cure is
a retcon that replays them all, unchanged, with earlier times.
"""

from itertools import accumulate

from msgspec.structs import replace

from events.commits import Commit
from events.errors import LedgerError
from events.records import to_ticks
from events.timelines import Changes, ClockCorrected, Edits
from ledger.store.listing import Listing
from ledger.timelines.forks import fork, replayer_onto
from ledger.timelines.retcons import Retcon, Successor, succeed, unused_name
from ledger.transactions.cautions import START_AGAIN
from ledger.transactions.workspace import Workspace


def correct_clock(workspace: Workspace, listing: Listing, reason: str) -> Retcon:
    canon, now = workspace.canon_of(listing), to_ticks(workspace.clock())
    last_sound = canon.last_with(lambda header: header.happened, now)
    if last_sound == canon.end:
        raise LedgerError("nothing is dated in the future", "if this computer's clock is wrong, set it right first")
    if not last_sound:
        raise LedgerError(
            "the campaign itself began in the future, and no event can be dated before its start",
            f"if this computer's clock is right, {START_AGAIN}",
        )
    late = list(canon.commits(last_sound))
    # No decision can have been made after a later one was first recorded.
    recorded = (min(now, _first_recorded(workspace, listing, commit)) for commit in reversed(late))
    times = reversed(list(accumulate(recorded, min)))
    redated = [
        replace(each, header=replace(each.header, happened=time)) for each, time in zip(late, times, strict=True)
    ]
    new, listed = fork(workspace, canon, unused_name(listing, "clock"), last_sound, Edits())
    replayer_onto(workspace, new, canon).replay(new.draft, redated, Edits())
    successor = Successor(workspace.store.timeline_upto(listing, canon.name, last_sound), new, [listed])
    return succeed(workspace, canon, successor, reason, lambda **usual: ClockCorrected(changes=Changes(), **usual))


def _first_recorded(workspace: Workspace, listing: Listing, commit: Commit) -> int:
    if (origin := commit.stamp.origin) is None:
        return commit.stamp.recorded
    original = workspace.store.timeline_upto(listing, origin.timeline, origin.position)
    return original.commit_at(origin.position).stamp.recorded
