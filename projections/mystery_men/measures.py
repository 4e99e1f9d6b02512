"""What a turn is judged by, when it is played under many dice."""

from collections.abc import Sequence

from events.base import Event
from events.mystery_men.turn import CloutChanged, HeroCaptured, MissionAttempted, MissionClosed
from events.mystery_men.values import CURRENCIES
from projections.state import State

# These are 0 or 1 in each run, so their mean is a chance.
CHANCES = ("attempted", "won", "captures a hero")


def measure(state: State, outcomes: Sequence[Event]) -> dict[tuple[str, str], int]:
    season = state.mystery_men
    missions = {id: posting.name for id, posting in season.postings().items()}
    values = {(each.title(), team.name): 0 for team in season.active_teams() for each in CURRENCIES}
    values |= {(chance, name): 0 for name in missions.values() for chance in CHANCES}
    for event in outcomes:
        match event:
            case CloutChanged():
                values[event.currency.title(), season.teams[event.team].name] += event.change
            case MissionAttempted():
                values["attempted", missions[event.mission]] = 1
            case MissionClosed():
                values["won", missions[event.mission]] = int(bool(event.winners))
            case HeroCaptured():
                values["captures a hero", missions[event.mission]] = 1
    return values
