"""The decisions of Mystery Men, as an audit or a What If? sees them."""

from events.base import Decision
from events.mystery_men.announcements import IssueAnnounced
from events.mystery_men.orders import OrdersAmended, OrdersSubmitted
from events.mystery_men.teams import TeamEdited, TeamRegistered
from projections.decision_hooks import DecisionHooks
from projections.mystery_men.standings import roster, standings
from projections.state import State
from projections.words import readable_number


def _standing(state: State) -> dict[str, str]:
    teams = {row.team: f"{row.fame} Fame, {row.fortune} Fortune, {row.luck} Luck" for row in standings(state)}
    heroes = {
        row.hero: f"Power {row.power}, Speed {row.speed}, Wits {row.wits}, Focus {row.focus},"
        f" {readable_number(row.xp)} XP, {row.status}"
        for row in roster(state)
    }
    return teams | heroes


def _replaces(made: Decision, recorded: Decision) -> bool:
    match made, recorded:
        case IssueAnnounced(), IssueAnnounced():
            return True
        case OrdersSubmitted() as ours, (OrdersSubmitted() | OrdersAmended()) as theirs:
            return ours.team == theirs.team
        case (TeamRegistered(sheet=new), TeamRegistered(sheet=old)) | (TeamEdited(sheet=new), TeamEdited(sheet=old)):
            return new.id == old.id
    return False


DECISIONS = DecisionHooks(_standing, replaces=_replaces)
