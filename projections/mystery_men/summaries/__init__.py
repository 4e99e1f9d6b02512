"""One line of English for each Mystery Men event."""

from events.base import Event
from projections.mystery_men.summaries import missions, orders, seasons, teams, turn
from projections.naming import Naming


def summary(event: Event, name: Naming) -> str | None:
    return next(filter(None, (part.summary(event, name) for part in (turn, missions, teams, orders, seasons))), None)
