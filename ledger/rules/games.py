"""What `decide` asks of a game. Each answers with `HOOKS`, in `ledger/rules/<game>/decide.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from events.base import Event, Outcome
from events.games import part_of
from projections.state import State
from replays.protocols import Dice


class Hooks(NamedTuple):
    deciders: Mapping[type[Event], Callable[..., Sequence[Outcome]]]
    # What the game does as an issue is resolved, once it has been played in this campaign.
    resolve: Callable[[State, Dice], Sequence[Outcome]] = lambda _state, _dice: ()
    # Why the issue should not be resolved yet, except by force.
    obstacles: Callable[[State], Iterable[str]] = lambda _state: ()


def rules_of(game: str) -> Hooks:
    hooks: Hooks = part_of(game, "ledger.games.{}.rules.decide").HOOKS
    return hooks


def rules_in_use(state: State) -> list[Hooks]:
    return [rules_of(game) for game in sorted(state.games)]
