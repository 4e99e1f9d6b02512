"""A line for each event about an announcement or a mission."""

from events.base import Event
from events.mystery_men import announcements, turn
from projections.naming import Naming
from projections.words import agree, counted, listed

_TURNS = {"luck": ", first by Luck", "mayor": ", called by the Mayor", "speed": ""}


_ATTEMPTS = {
    "won": "succeeds",
    "lost": "is beaten",
    "got-away": "lets the foes get away",
    "outwitted": "is outwitted",
    "too-late": "comes too late",
}


def summary(event: Event, name: Naming) -> str | None:
    match event:
        case announcements.IssueAnnounced():
            return f"Issue {event.issue} is announced, with {counted(len(event.missions), 'mission')}"
        case announcements.HeadlinesPosted():
            posted = [*(each.name for each in event.missions), *(each.name for each in event.projects)]
            withdrawn = listed(name.place("project", id) for id in event.withdrawn)
            return f"Headlines: {listed(posted) or 'none'}{f'; withdrawn: {withdrawn}' if withdrawn else ''}"
        case turn.MissionAttempted(mission, _, heroes):
            verb = agree(heroes, "attempts", "attempt")
            return f"{name.all(heroes)} {verb} {name.place('mission', mission)}{_TURNS[event.turn_by]}"
        case turn.AttemptEnded(mission):
            return f"{name.place('mission', mission)}: the party of {name.all(event.teams)} {_ATTEMPTS[event.result]}"
        case turn.HeroCaptured(hero, mission):
            return f"{name(hero)} is captured" + (f" on {name.place('mission', mission)}" if mission else "")
        case turn.CaptureEvaded():
            return f"{name(event.hero)} evades capture"
        case turn.MissionClosed(mission, winners):
            return f"{name.place('mission', mission)} is won by {name.all(winners) or 'nobody'}"
        case turn.WorldDestroyed(mission):
            return f"The world is destroyed, as nobody won {name.place('mission', mission)}"
    return None
