"""What is allowed in an announcement, but may be a slip."""

from collections.abc import Iterator
from datetime import datetime

from events.mystery_men.announcements import IssueAnnounced
from projections.mystery_men.profiles import finishers
from projections.state import State
from projections.words import agree, listed


def warnings_of(announced: IssueAnnounced, state: State, now: datetime) -> Iterator[str]:
    season = state.mystery_men
    can_be_freed: set[str] = set()
    for mission in announced.missions:
        posting = mission.posting
        if not mission.foes and posting.wits_test is None:
            yield f"{posting.name} has no foes, so whoever gets there first wins it"
        if posting.needs and not finishers(season, posting.needs):
            doom = ", and the world will end" if posting.ends_world else ""
            yield f"no team has finished the project that {posting.name} needs, so nobody can attempt it{doom}"
        else:
            can_be_freed |= set(posting.captives)
    held = (hero for team in season.active_teams() for hero in season.members(team.id) if hero.captive)
    if names := [hero.name for hero in held if hero.id not in can_be_freed]:
        are = agree(names, "is a captive", "are captives")
        yield f"{listed(names)} {are} whom no mission can free; a mission's captives key says whom it frees"
    if announced.due < now:
        yield "the deadline has already passed"
