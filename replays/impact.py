"""Would a roll have mattered? History is replayed with each total that its dice could have shown."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from hashlib import sha256

from msgspec import Struct

from events.codec import encode
from events.commits import Commit
from events.dice import ForcedRoll, Forcing, Rolled
from events.errors import LedgerError
from events.timelines import Edits
from projections.chance import ways_to_count, ways_to_total
from projections.state import State
from replays.draft import Draft
from replays.rerun import Replayer

MOST_TOTALS = 250


class Ending(Struct, frozen=True):
    """The totals, on the dice alone, that end alike. `differences` is empty if they end as history did."""

    totals: list[int]
    probability: Fraction
    as_rolled: bool
    differences: list[str]


def impact(
    roll: Rolled,
    commits: Sequence[Commit],
    start: Callable[[], Draft],
    replayer: Replayer,
    judge: Callable[[State], list[str]],
    least: int | None = None,
) -> list[Ending]:
    """`commits` begin with the roll's own, `start` gives a draft that ends before it, `judge` words an end.

    With `least`, a total is how many dice show that face or more.
    """
    if sum(roll.sides) - len(roll.sides) >= MOST_TOTALS:
        raise LedgerError(
            f"these dice have more totals than the limit of {MOST_TOTALS}",
            f"try some of them with campaign what-if NAME --roll {roll.address}=FACES",
        )
    ways = ways_to_total(roll.sides) if least is None else ways_to_count(roll.sides, least)
    rolled = sum(roll.faces) if least is None else sum(face >= least for face in roll.faces)
    endings: dict[tuple[str, ...], list[int]] = {}
    # Most totals leave the same state, and the rest of history need be replayed only once for each state.
    judged: dict[bytes, tuple[str, ...]] = {}
    for total in ways:
        draft = start()
        faces = roll.faces if total == rolled else _faces_for(total, roll.sides, least)
        replayer.rerun(draft, commits[0], Forcing((ForcedRoll(roll.address, faces),)))
        if (key := sha256(encode(draft.state)).digest()) not in judged:
            replayer.replay(draft, commits[1:], Edits())
            judged[key] = tuple(judge(draft.state))
        endings.setdefault(judged[key], []).append(total)
    every_way = sum(ways.values())
    return [
        Ending(
            totals,
            Fraction(sum(ways[total] for total in totals), every_way),
            rolled in totals,
            list(lines),
        )
        for lines, totals in endings.items()
    ]


def _faces_for(total: int, sides: Sequence[int], least: int | None) -> tuple[int, ...]:
    if least is not None:
        return tuple(size if place < total else 1 for place, size in enumerate(sides))
    faces, spare = [], total - len(sides)
    for size in sides:
        faces.append(1 + min(spare, size - 1))
        spare -= faces[-1] - 1
    return tuple(faces)
