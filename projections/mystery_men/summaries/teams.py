"""A line for each event about a team's sheet."""

from events.base import Event
from events.mystery_men import teams
from projections.naming import Naming
from projections.words import listed


def summary(event: Event, name: Naming) -> str | None:
    match event:
        case teams.TeamRegistered(sheet):
            heroes = listed(f"{hero.name} {hero.ratings}" for hero in sheet.heroes)
            return f"{sheet.name} {'is carried over' if event.carried_over else 'registers'}: {heroes}"
        case teams.TeamEdited(sheet):
            return f"The sheet of {sheet.name} is edited: {event.reason}"
        case teams.TeamRetired():
            return f"{name(event.team)} retires"
        case teams.TeamReturned():
            return f"{name(event.team)} returns"
        case teams.RatingCorrected():
            return f"The {event.rating.title()} of {name(event.hero)} is corrected to {event.to}"
    return None
