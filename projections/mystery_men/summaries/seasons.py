"""A line for each event about starting or ending a season."""

from events.base import Event
from events.mystery_men import seasons
from projections.naming import Naming


def summary(event: Event, _name: Naming) -> str | None:
    match event:
        case seasons.SeasonStartCalled(reset=True):
            return "The referee starts a season, with Fame, Fortune, Luck and the award tallies back at 0"
        case seasons.SeasonStartCalled():
            return "The referee starts a season, and the standings carry on"
        case seasons.SeasonEndCalled():
            return "The referee ends the season early"
        case seasons.SeasonBegan():
            return f"Season {event.season} begins with issue {event.first_issue}"
        case seasons.TalliesCleared():
            return "The award tallies start again from 0"
        case seasons.WorldRestored():
            return "The world is whole again"
    return None
