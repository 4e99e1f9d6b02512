"""What an audit or a What If? asks of a game about its decisions. Each answers in `projections/<game>/decisions.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from events.base import Decision, Event
from projections.state import State


class Sealed(NamedTuple):
    """A secret that was published as a fingerprint, at the position `sealed_at`.

    Once it is revealed, at `opened_at`, the SHA-256 of `opening` must be the fingerprint.
    """

    by: str
    fingerprint: bytes
    sealed_at: int
    opened_at: int | None = None
    opening: str | None = None


class DecisionHooks(NamedTuple):
    # How each of the game's people stands, by name, in a few words.
    standing: Callable[[State], Mapping[str, str]] = lambda _state: {}
    # The referee's decisions that name someone and give no reason. Any other such decision is that person's own.
    refereed: tuple[type[Decision], ...] = ()
    # Whether the first decision takes the place of the second, wherever in the same issue that was recorded.
    replaces: Callable[[Decision, Decision], bool] = lambda _made, _recorded: False
    # The sealed secrets among an issue's events, which are given with their positions.
    sealed: Callable[[Sequence[tuple[int, Event]]], Iterable[Sealed]] = lambda _events: ()
    # The decisions that open a scene, such as a fight, each with the moves that belong to the last one opened.
    # A retcon that takes away a whole scene tells of it in one line, and a redo carries no move into another.
    scenes: Mapping[type[Decision], tuple[type[Decision], ...]] = {}
