"""A line for each event about a team's sheet."""

from events.base import Event
from events.mystery_men import teams
from projections.naming import Naming
from projections.words import listed

_TALLIES = {"arrests": "{} arrested", "crimes_thwarted": "{} thwarted", "mightiest_foe": "a mightiest foe of value {}"}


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
        case teams.TallySet():
            return f"The record of {name(event.team)}: {_TALLIES[event.tally].format(event.to)}"
        case teams.ProgressSet(project, finished=True):
            return f"The record of {name(event.team)}: the project {project.name} is finished"
        case teams.ProgressSet(project):
            return f"The record of {name(event.team)}: {event.to} of {project.target} on the project {project.name}"
        case teams.HeroHeld():
            return f"{name(event.hero)} is a captive"
    return None
