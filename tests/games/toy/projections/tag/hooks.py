"""Tag, as the core's views see it."""

from events.tag import ChaseCalled, ChaseEnded
from projections.tag.evolve import Playground

from projections.games import Hooks, comparing
from projections.naming import Naming
from projections.state import State


def _summary(event: ChaseCalled | ChaseEnded, name: Naming) -> str:
    verb = "chases" if isinstance(event, ChaseCalled) else "catches" if event.caught else "misses"
    return f"{name(event.chaser)} {verb} {name(event.quarry)}"


def _catches(state: State) -> dict[str, int]:
    return {id.title(): caught for id, caught in state.of(Playground).catches.items()}


HOOKS = Hooks(
    title="Tag",
    view=_catches,
    summary=_summary,
    people=lambda state: {id: id.title() for id in state.of(Playground).catches},
    differences=comparing(lambda state: {name: f"{caught} caught" for name, caught in _catches(state).items()}),
    news=(ChaseEnded,),
    purposes={"chase": "to catch someone"},
)
