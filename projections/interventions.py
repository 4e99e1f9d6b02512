"""Where the referee's hand, not the rules or the dice, changed the course of play."""

from events.base import Event
from events.campaign import KeyChanged, RuleSet
from events.disputes import DisputeOpened, DisputeSettled
from events.kinds import stored_names
from events.random_tables import TableAdded
from projections.games import games_in_use, hooks_for
from projections.state import State

_OF_THE_CORE = (RuleSet, TableAdded, KeyChanged, DisputeOpened, DisputeSettled)


def intervention_kinds(state: State) -> frozenset[str]:
    """The stored names of the events that `is_intervention` may accept."""
    return stored_names(*_OF_THE_CORE, *(each for game in games_in_use(state) for each in game.rulings))


def is_intervention(event: Event | None) -> bool:
    if event is not None and (hooks := hooks_for(event)):
        return isinstance(event, hooks.rulings) and hooks.is_ruling(event)
    return isinstance(event, _OF_THE_CORE)
