"""How two histories' decisions differ. A retcon declares this, and verification works it out again."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from events.commits import Commit
from events.dice import Forcing
from events.errors import Damage
from events.timelines import Changes, Place


class Said(NamedTuple):
    """The parts of a decision that a replay may not change."""

    kind: str
    digest: bytes
    happened: int
    origin: Place


class Stretch(NamedTuple):
    """A history's commits after the point where it parts from another."""

    commits: Iterable[Commit]
    place_of: Callable[[int], Place]


def _said(commit: Commit, place_of: Callable[[int], Place]) -> Said:
    record, origin = commit.record, commit.stamp.origin or place_of(commit.position)
    return Said(record.body_type().kind, record.digest(), commit.header.happened, origin)


def changes_between(old: Stretch, new: Stretch) -> Changes:
    """Finds the decisions that were dropped, inserted or forced. Raises `Damage` for a difference no edit can make."""
    earlier: dict[bytes, tuple[int, Said, Forcing | None]] = {}
    dropped, inserted, forced, reached = [], [], [], 0
    for commit in (each for each in old.commits if each.is_play):
        if commit.stamp.id in earlier:
            dropped.append(earlier[commit.stamp.id][0])
        earlier[commit.stamp.id] = (commit.position, _said(commit, old.place_of), commit.stamp.forced)
    for commit in (each for each in new.commits if each.is_play):
        position, said, forcing = earlier.pop(commit.stamp.id, (0, None, None))
        if commit.stamp.forced != forcing:
            forced.append(commit.position)
        if said is None:
            inserted.append(commit.position)
            continue
        if said != _said(commit, new.place_of) or position < reached:
            found = "out of order" if position < reached else "changed"
            raise commit.record.damaged(
                Damage(
                    f"expected a true copy of the decision at position {position} of the old history, found it {found}"
                )
            )
        reached = position
    dropped += [position for position, _, _ in earlier.values()]
    return Changes(tuple(sorted(dropped)), tuple(inserted), tuple(forced))
