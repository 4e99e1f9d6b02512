"""What earlier issues mean for a draft: the names that they used, and the villains who are still at large."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from events.base import Event
from events.kinds import stored_names
from events.mystery_men.announcements import IssueAnnounced, Mission
from events.mystery_men.turn import HeroCaptured, MissionAttempted, MissionClosed
from events.mystery_men.values import Foe
from projections.names import name_key

PAST_KINDS = stored_names(IssueAnnounced, MissionAttempted, HeroCaptured, MissionClosed)


class Past(Struct):
    # The last issue of each title, and of each mission's and foe's name by its key.
    titles: dict[str, int] = {}
    names: dict[str, int] = {}
    # By the key of their names, the latest last.
    at_large: dict[str, Foe] = {}
    # The key of whoever last captured each hero, or "" if it was no villain of a mission.
    captors: dict[str, str] = {}
    appearances: Counter[str] = field(default_factory=Counter)
    # The villains whom some party went after, the last time that they appeared.
    pursued: set[str] = set()

    def due_to_return(self) -> list[Foe]:
        """The villains at large, those who beat a party first and then the latest.

        One who has already come back, and whom nobody went after, is left in peace.
        """
        keys = [key for key in reversed(self.at_large) if key in self.pursued or self.appearances[key] == 1]
        return [self.at_large[key] for key in sorted(keys, key=lambda key: key not in self.pursued)]


def past_of(events: Iterable[Event]) -> Past:
    past, title, issue = Past(), "", 0
    missions: dict[str, Mission] = {}
    attempted: set[str] = set()
    for event in events:
        match event:
            case IssueAnnounced():
                title, issue, attempted = event.title, event.issue, set()
                missions = {mission.posting.id: mission for mission in event.missions}
            case MissionAttempted():
                attempted.add(event.mission)
            case HeroCaptured(hero, id):
                captor = _villain_of(missions[id]) if id in missions else None
                past.captors[hero] = name_key(captor.name) if captor else ""
            case MissionClosed(id, winners) if id in missions:
                past.titles[title] = issue
                _close(past, missions[id], issue, won=bool(winners), attempted=id in attempted)
    return past


def _close(past: Past, mission: Mission, issue: int, won: bool, attempted: bool) -> None:
    for name in (mission.posting.name, *(_kind_of(foe) for foe in mission.foes)):
        past.names[name_key(name)] = issue
    if won:
        for foe in mission.foes:
            past.at_large.pop(name_key(foe.name), None)
    elif villain := _villain_of(mission):
        key = name_key(villain.name)
        past.at_large.pop(key, None)
        past.at_large[key] = villain
        past.appearances[key] += 1
        past.pursued = past.pursued | {key} if attempted else past.pursued - {key}


def _kind_of(foe: Foe) -> str:
    return re.sub(r" [0-9]+$", "", foe.name)


def _villain_of(mission: Mission) -> Foe | None:
    """The mightiest foe who is not one of a numbered group."""
    kinds = Counter(map(_kind_of, mission.foes))
    singles = [foe for foe in mission.foes if kinds[_kind_of(foe)] == 1]
    return max(singles, key=lambda foe: (foe.ratings.power, foe.ratings.value), default=None)
