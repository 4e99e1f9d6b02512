"""Finding the subject of a What If? from an address, such as /timelines/new?rule=foes_save."""

from typing import Any

from flask import request

from ledger import LedgerError
from ledger.web.acting import whole_number
from ledger.web.context import campaign
from ledger.web.past.subjects import Decision, Roll, Rule, Subject
from ledger.web.past.trials import Trial
from ledger.web.past.turn_subjects import Mission, Orders

# These outcomes are about a team's orders or a mission, so a What If? can start from them too.
OF_ORDERS = ("orders", "orders-amended", "orders-confirmed", "orders-logged", "orders-played")
OF_A_MISSION = ("mission-attempted", "attempt-ended", "mission-closed")
# History cannot go on without these, or else they are changed by way of their parts.
NOT_DROPPED = ("issue-announced", "issue-locked", "issue-resolved")


def subject_asked_for(timeline: str | None, trial: Trial | None) -> Subject | int | None:
    """With no one subject, it gives the issue to choose from, if the address has one."""
    asked = request.args
    if asked.get("rule"):
        return Rule(asked["rule"], timeline, trial)
    if asked.get("event"):
        return _of_event(campaign().audit(asked["event"], timeline=timeline), timeline, trial)
    if not asked.get("issue"):
        return None
    issue = whole_number("issue")
    if asked.get("mission"):
        return Mission(campaign().issue.recall(issue, timeline=timeline), asked["mission"], trial)
    if name := asked.get("team"):
        for team in campaign().issue.recall(issue, timeline=timeline).teams:
            if name in (team.team, team.id):
                return Orders(issue, team, trial)
        raise LedgerError(f'no team called "{name:.80}" played issue {issue}', "choose one on the page What If?")
    return issue


def _of_event(audit: Any, timeline: str | None, trial: Trial | None) -> Subject | int:
    if hasattr(audit, "dice"):
        return Roll(audit, trial)
    issue: int = audit.issue
    if request.args.get("drop"):
        return Decision(audit.decision)
    if audit.kind in (*OF_ORDERS, *OF_A_MISSION):
        inputs = campaign().issue.recall(issue, timeline=timeline)
        if audit.kind in OF_ORDERS:
            teams = (Orders(issue, each, trial) for each in inputs.teams if [each.id] == audit.name.split("/")[2:3])
            return next(teams, issue)
        named = [each["name"] for each in inputs.announcement.get("missions", []) if each["name"] in audit.summary]
        return Mission(inputs, max(named, key=len), trial) if named else issue
    decision = audit.decision
    if audit.kind == "rule-set":
        ends = (audit.position - 1, _end_of(audit))
        before, after = ({r.key: r.value for r in campaign().rules.show(at=at, timeline=timeline)} for at in ends)
        if len(changed := [key for key in after if after[key] != before.get(key)]) == 1:
            return Rule(changed[0], timeline, trial, decision, _end_of(audit))
    is_bookkeeping = audit.verdict == "unprovable"
    return issue if is_bookkeeping or decision.kind in NOT_DROPPED else Decision(decision)


def _end_of(audit: Any) -> int:
    """The position of a decision's last outcome."""
    return int(max(each.position for each in (audit, *audit.consequences)))
