"""Whom an event is about, who made a decision, and which decision takes the place of another."""

from events.base import Decision, Event
from events.campaign import IssueResolved, RuleSet
from events.disputes import DisputeSettled
from events.ids import REFEREE
from events.kinds import game_of
from events.random_tables import TableAdded
from projections.decision_hooks import DecisionHooks
from projections.games import hooks_for, hooks_of
from projections.glossary import Glossary
from projections.log import id_fields, ids_of


def _hooks(kind: type[Event]) -> DecisionHooks:
    return hooks_of(game).decisions if (game := game_of(kind.kind)) else DecisionHooks()


def people_in(event: Event | None, name: Glossary) -> list[str]:
    return list(dict.fromkeys(filter(name.is_someone, ids_of(event))))


def subjects_of(event: Event | None, name: Glossary) -> list[str]:
    """The people in the first of an event's fields that has any. A team stands for its members."""
    if event is None or event.anonymous:
        return []
    game = hooks_for(event)
    for field in id_fields(event, game):
        if found := dict.fromkeys(filter(name.is_someone, ids_of(field, game))):
            return [id for id in found if name.team_of.get(id) not in found]
    return []


def makers_of(kind: type[Event], subjects: list[str]) -> list[str]:
    """Who made a decision of this kind about these subjects. Only the referee has to give a reason."""
    is_the_referees = "reason" in kind.__struct_fields__ or issubclass(kind, _hooks(kind).refereed)
    return [REFEREE] if is_the_referees or not subjects else subjects


def replaces(made: Decision, recorded: Decision) -> bool:
    """Whether a decision takes the place of another of the same issue, since an issue has room for only one."""
    match made, recorded:
        case IssueResolved(), IssueResolved():
            return True
        case RuleSet(key=ours), RuleSet(key=theirs):
            return ours == theirs
        case TableAdded(table=new), TableAdded(table=old):
            return new.id == old.id
        case DisputeSettled(number=settled), DisputeSettled(number=other):
            return settled == other
    return _hooks(type(made)).replaces(made, recorded)
