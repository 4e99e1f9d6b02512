"""The closed table of stored names. A name that is not here is never looked up anywhere else."""

from events import campaign, dice, disputes, private, timelines
from events.base import Event
from events.mystery_men import announcements, fights, orders, rulings, teams, turn
from events.story_points import changes, holders, panels

_CORE = (campaign, dice, disputes, private, timelines)
_GAMES = (announcements, fights, orders, rulings, teams, turn, changes, holders, panels)


def stored_name(event_type: type[Event]) -> str:
    return f"{event_type.kind}.{event_type.version}"


def stored_names(*event_types: type[Event]) -> frozenset[str]:
    """Those of these types and of their subclasses."""
    return frozenset(name for name, known in KINDS.items() if issubclass(known, event_types))


KINDS: dict[str, type[Event]] = {
    stored_name(member): member
    for module in (*_CORE, *_GAMES)
    for member in vars(module).values()
    if isinstance(member, type) and issubclass(member, Event) and "kind" in vars(member)
}
