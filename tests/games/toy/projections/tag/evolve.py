"""How each fact of Tag changes the state."""

from typing import ClassVar

from events.tag import ChaseCalled, ChaseEnded
from msgspec import Struct

from projections.handlers import Handlers
from projections.state import State

facts: Handlers[None] = Handlers()


class Playground(Struct):
    game_name: ClassVar[str] = "tag"

    catches: dict[str, int] = {}


@facts.on(ChaseCalled)
def _called(state: State, event: ChaseCalled) -> None:
    state.count("tag", event.number)


@facts.on(ChaseEnded)
def _ended(state: State, event: ChaseEnded) -> None:
    catches = state.of(Playground).catches
    catches[event.chaser] = catches.get(event.chaser, 0) + int(event.caught)
