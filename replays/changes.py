"""How two histories' decisions differ. A retcon declares this, and verification works it out again."""

import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple

from events.commits import Commit
from events.dice import Forcing
from events.errors import Damage
from events.timelines import Changes, Place

# Given the time of a decision and that of its copy, says whether the copy may have it.
TimeRule = Callable[[int, int], bool]


class Said(NamedTuple):
    """The parts of a decision that a replay may not change."""

    kind: str
    digest: bytes
    origin: Place


class Original(NamedTuple):
    position: int
    said: Said
    happened: int
    forced: Forcing | None


class Stretch(NamedTuple):
    """A history's commits after the point where it parts from another."""

    commits: Iterable[Commit]
    place_of: Callable[[int], Place]


def _said(commit: Commit, place_of: Callable[[int], Place]) -> Said:
    record, origin = commit.record, commit.stamp.origin or place_of(commit.position)
    return Said(record.body_type().kind, record.digest(), origin)


def changes_between(old: Stretch, new: Stretch, times: TimeRule | None = operator.eq) -> Changes:
    """Finds the decisions that were dropped, inserted or forced. Raises `Damage` for a difference no edit can make.

    With no rule for `times`, it compares any two histories: a decision that both have may stand anywhere in each.
    """
    earlier: dict[bytes, Original] = {}
    dropped, inserted, forced, reached = [], [], [], 0
    for commit in (each for each in old.commits if each.is_play):
        if commit.stamp.id in earlier:
            dropped.append(earlier[commit.stamp.id].position)
        said = _said(commit, old.place_of)
        earlier[commit.stamp.id] = Original(commit.position, said, commit.header.happened, commit.stamp.forced)
    for commit in (each for each in new.commits if each.is_play):
        original = earlier.pop(commit.stamp.id, None)
        if commit.stamp.forced != (original.forced if original else None):
            forced.append(commit.position)
        if original is None:
            inserted.append(commit.position)
            continue
        if times and original.position < reached:
            raise _false_copy(commit, original, "out of order")
        if original.said != _said(commit, new.place_of) or (
            times and not times(original.happened, commit.header.happened)
        ):
            raise _false_copy(commit, original, "changed")
        reached = original.position
    dropped += [each.position for each in earlier.values()]
    return Changes(tuple(sorted(dropped)), tuple(inserted), tuple(forced))


def _false_copy(commit: Commit, original: Original, found: str) -> Damage:
    expected = f"a true copy of the decision at position {original.position} of the old history"
    return commit.record.damaged(Damage(f"expected {expected}, found it {found}"))
