"""Would a roll have mattered? History is replayed with each total that its dice could have shown."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from hashlib import sha256
from itertools import product
from math import prod
from typing import NamedTuple

from msgspec import Struct

from events.base import Decision, Outcome
from events.codec import encode
from events.commits import Commit
from events.dice import ForcedRoll, Forcing, Rolled
from events.errors import LedgerError
from events.records import Record, Refused, Stamp
from events.timelines import Edits
from projections.chance import ways_to_count, ways_to_total
from projections.evolve import evolve
from projections.state import State
from projections.words import counted
from replays.rerun import Replayer

MOST_CASES = 250


class Ending(Struct, frozen=True):
    """One way that history could have ended.

    `totals` are the totals that lead to it, on the dice alone. `differences` is empty if history did end this way.
    """

    totals: list[int]
    probability: Fraction
    as_rolled: bool
    differences: list[str]


class Case(NamedTuple):
    """One way for the dice to fall. It stands for all the ways that the rules treat the same."""

    faces: tuple[int, ...]
    total: int
    ways: int


class _Trial:
    """A replay of which only the end matters. It keeps no records, so it encodes and hashes nothing."""

    def __init__(self, state: State) -> None:
        self.state, self.happened = state, 0
        self.refused: set[bytes] = set()

    def add(
        self,
        decision: Decision,
        outcomes: Sequence[Outcome],
        stamp: Stamp,
        happened: int,
        original: Record | None = None,
    ) -> None:
        for event in (decision, *outcomes):
            evolve(self.state, event)

    def add_conflict(self, refused: Refused, body: bytes, stamp: Stamp, happened: int) -> None:
        self.refused.add(stamp.id)


def impact(
    roll: Rolled,
    cases: Sequence[Case],
    commits: Sequence[Commit],
    before: State,
    after: State,
    replayer: Replayer,
    judge: Callable[[State], list[str]],
) -> list[Ending]:
    """Replays history with each case of a roll, and groups the cases by how it ends.

    `commits` begin with the roll's own commit. `before` and `after` are the recorded states on either side of it.
    `judge` says in words how a final state differs from the recorded one.
    """
    endings: dict[tuple[str, ...], list[Case]] = {}
    # Most cases leave the same state, and the rest of history need be replayed only once for each state.
    # The recorded state needs no replay: it leads to the history that there is.
    judged: dict[bytes, tuple[str, ...]] = {_fingerprint(after): ()}
    refused = {each.stamp.id for each in commits if each.stamp.refused}
    for case in cases:
        trial = _Trial(before.copy())
        replayer.rerun(trial, commits[0], Forcing((ForcedRoll(roll.address, case.faces),)))
        if (key := _fingerprint(trial.state)) not in judged:
            replayer.replay(trial, commits[1:], Edits())
            judged[key] = (*judge(trial.state), *_refusals(len(trial.refused - refused)))
        endings.setdefault(judged[key], []).append(case)
    every_way = sum(case.ways for case in cases)
    return [
        Ending(
            sorted({case.total for case in alike}),
            Fraction(sum(case.ways for case in alike), every_way),
            any(case.faces == roll.faces for case in alike),
            list(lines),
        )
        for lines, alike in endings.items()
    ]


def _fingerprint(state: State) -> bytes:
    return sha256(encode(state)).digest()


def _refusals(count: int) -> list[str]:
    return [f"{counted(count, 'later decision')} could not have been made"] if count else []


def by_total(roll: Rolled, least: int | None = None) -> list[Case]:
    """One case for each total that the dice can show. With `least`, a total is how many show that face or more."""
    _require_few(roll, 1 + sum(roll.sides) - len(roll.sides), "totals")
    ways = ways_to_total(roll.sides) if least is None else ways_to_count(roll.sides, least)
    rolled = sum(roll.faces) if least is None else sum(face >= least for face in roll.faces)
    return [
        Case(roll.faces if total == rolled else _faces_for(total, roll.sides, least), total, count)
        for total, count in ways.items()
    ]


def by_face(roll: Rolled) -> list[Case]:
    _require_few(roll, prod(roll.sides), "ways to fall")
    return [Case(faces, sum(faces), 1) for faces in product(*(range(1, size + 1) for size in roll.sides))]


def _require_few(roll: Rolled, cases: int, what: str) -> None:
    if cases > MOST_CASES:
        raise LedgerError(
            f"these dice have more {what} than the limit of {MOST_CASES}",
            f"try some of them with campaign what-if NAME --roll {roll.address}=FACES",
        )


def _faces_for(total: int, sides: Sequence[int], least: int | None) -> tuple[int, ...]:
    if least is not None:
        return tuple(size if place < total else 1 for place, size in enumerate(sides))
    faces, spare = [], total - len(sides)
    for size in sides:
        faces.append(1 + min(spare, size - 1))
        spare -= faces[-1] - 1
    return tuple(faces)
