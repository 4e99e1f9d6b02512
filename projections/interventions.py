"""Where the referee's hand, not the rules or the dice, changed the course of play."""

from events.base import Event
from events.campaign import KeyChanged, RuleSet
from events.disputes import DisputeOpened, DisputeSettled
from events.kinds import kinds_of, stored_names
from events.mystery_men.orders import OrdersAmended, OrdersLogged
from events.mystery_men.teams import TeamEdited, TeamRegistered, TeamRetired, TeamReturned
from events.random_tables import TableAdded

_ALWAYS: tuple[type[Event], ...] = (
    *(kind for kind in kinds_of(None).values() if kind.kind.startswith("ruling-")),
    RuleSet,
    TableAdded,
    KeyChanged,
    DisputeOpened,
    DisputeSettled,
    OrdersAmended,
    TeamEdited,
    TeamRetired,
    TeamReturned,
)
INTERVENTION_KINDS = stored_names(*_ALWAYS, OrdersLogged, TeamRegistered)


def is_intervention(event: Event | None) -> bool:
    match event:
        case OrdersLogged():
            return event.timing != "on-time"
        case TeamRegistered():
            return event.carried_over
    return isinstance(event, _ALWAYS)
