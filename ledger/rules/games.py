"""What `decide` asks of a game. Each answers with `HOOKS`, in `ledger/games/<game>/rules/decide.py`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple

from events.base import Event, Outcome
from events.games import ALWAYS_IN_PLAY, GAMES
from projections.state import State
from replays.protocols import Dice


class Stirring(NamedTuple):
    """How the players' own words get into the dice of a turn."""

    # The words that stir the open issue.
    texts: Callable[[State], list[str]] = lambda _state: []
    # The stored names of the public outcomes that say that words have come, and whether such an outcome's words stir.
    kinds: Collection[str] = ()
    stirs: Callable[[Event], bool] = lambda _event: False
    # When the words of a decision reached the referee.
    arrival: Callable[[Event | None], datetime | None] = lambda _decision: None


class Hooks(NamedTuple):
    deciders: Mapping[type[Event], Callable[..., Sequence[Outcome]]]
    # What the game does as an issue is resolved, once it is in play.
    resolve: Callable[[State, Dice], Sequence[Outcome]] = lambda _state, _dice: ()
    # Why the issue should not be resolved at this time, except by force.
    obstacles: Callable[[State, datetime], Iterable[str]] = lambda _state, _now: ()
    stirring: Stirring = Stirring()


@cache
def rules_of(game: str) -> Hooks:
    hooks: Hooks = GAMES[game].load("rules.decide").HOOKS
    return hooks


def rules_in_use(state: State) -> list[Hooks]:
    return [rules_of(game) for game in state.games_in_play()]


def turn_stirring() -> Stirring:
    """How a turn's dice are stirred.

    A turn has one stir, and format 1 takes it from the game that is always in play.
    """
    return rules_of(ALWAYS_IN_PLAY).stirring
