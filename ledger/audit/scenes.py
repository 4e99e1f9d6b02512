"""Scenes: the moves that belong together, such as a fight and all its bids.

They are told apart by kind and order alone, so an export, which withholds some bodies, gives the same scenes.
"""

from collections.abc import Sequence

from events.base import Event
from events.disputes import DisputeOpened, DisputeSettled
from events.kinds import stored_names
from events.records import CONFLICT, readable
from ledger.store.timeline import Timeline
from projections.games import games_in_use


def openers_of(timeline: Timeline, after: int = 0) -> dict[int, int]:
    """For the position of each move in a scene that opened after `after`, the position of its opening decision."""
    scenes = {
        opener: moves for game in games_in_use(timeline.state()) for opener, moves in game.decisions.scenes.items()
    }
    opened_by: dict[type[Event], type[Event]] = {move: opener for opener, moves in scenes.items() for move in moves}
    latest: dict[type[Event], int] = {}
    openers = {}
    for record in timeline.records(after, kinds=stored_names(*scenes, *opened_by) | {CONFLICT}) if scenes else ():
        kind = record.body_type()
        # One scene may lie within another, so its opening can be a move too.
        if kind in scenes and record.kind != CONFLICT:
            latest[kind] = record.position
        if kind in opened_by and opened_by[kind] in latest:
            openers[record.position] = latest[opened_by[kind]]
    return openers


def disputes_ruled_on(timeline: Timeline, after: int) -> dict[int, int]:
    """For the position of each ruling on a dispute that opened after `after`, the position of that opening."""
    opened: dict[int, int] = {}
    openers = {}
    for record, event in readable(timeline.records(after, kinds=stored_names(DisputeOpened, DisputeSettled))):
        if isinstance(event, DisputeOpened):
            opened[event.number] = record.position
        elif isinstance(event, DisputeSettled) and event.number in opened:
            openers[record.position] = opened[event.number]
    return openers


def scene_by_scene(
    old: Timeline, new: Timeline, dropped: Sequence[int], conflicts: Sequence[int]
) -> tuple[list[int], list[int]]:
    """A retcon's dropped decisions and new conflicts, without the moves of any scene whose opening is among them.

    The first are positions on the old canon, and the second on the new.
    """
    shared = new.shared_with(old)
    if len(dropped) + len(conflicts) < 2 or not (openers := openers_of(old, shared)):
        return list(dropped), list(conflicts)
    position_of = {commit.stamp.id: commit.position for commit in old.commits(shared)} if conflicts else {}
    originals = {at: position_of.get(new.commit_at(at).stamp.id, 0) for at in conflicts}
    gone = {*dropped, *originals.values()}
    folded = {at for at, opener in openers.items() if opener in gone}
    return [at for at in dropped if at not in folded], [at for at in conflicts if originals[at] not in folded]
