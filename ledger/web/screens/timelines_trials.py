"""Trying a What If?: choosing what to change, changing it, and seeing what follows. None of it is stored."""

from typing import Any

from flask import render_template, request

from ledger import LedgerError
from ledger.web.acting import whole_number
from ledger.web.context import about, campaign
from ledger.web.past.comparing import side_by_side
from ledger.web.past.finding import NOT_DROPPED, OF_ORDERS, subject_asked_for
from ledger.web.past.looking import timeline, work_out
from ledger.web.past.subjects import rule_name, written
from ledger.web.past.trials import Edit, Trial, trial_at, try_out, with_edit
from ledger.web.screen import Screen

screen = Screen("timelines_trials", on_export=True)

_MOST_OFFERED = 1_000


def _begun() -> tuple[Trial | None, str | None]:
    """The trial that an edit is to be added to, if any, and the timeline to edit."""
    if ticket := request.args.get("trial"):
        trial = trial_at(ticket)
        return trial, trial.result.source
    return None, timeline()


@screen.get("/timelines/new")
def new() -> str:
    trial, on = _begun()
    line, subject = campaign().about(timeline=on), subject_asked_for(on, trial)
    carried = {"trial": request.args["trial"]} if trial else {"timeline": on} if on else {}
    view = {"trial": trial, "timeline": on, "line": line, "carried": carried}
    if subject is None or isinstance(subject, int):
        issue = max(line.first_issue, line.issue - 1) if subject is None else subject
        return render_template("timelines/choose.html", **view, **_on_offer(line, issue))
    return render_template(f"timelines/{subject.template}.html", subject=subject, **view)


def _on_offer(line: Any, issue: int) -> dict[str, Any]:
    books, on = campaign(), line.timeline
    is_withheld = line.is_export and issue == line.issue
    made = {each.position for each in books.decisions(issue=issue, timeline=on)}
    events = books.log(issue=issue, timeline=on)
    decisions = [each for each in events if each.position in made and each.kind not in (*NOT_DROPPED, *OF_ORDERS)]
    return {
        "issue": issue,
        "inputs": None if is_withheld else books.issue.recall(issue, timeline=on),
        "decisions": decisions[-_MOST_OFFERED:],
        "rolls": [(each.position, each.summary) for each in events if each.kind == "roll"][-_MOST_OFFERED:],
        "rules": [
            (each.key, each.words or f"{rule_name(each.key)} is {written(each.value)}")
            for each in books.rules.show(timeline=on)
        ],
    }


@screen.action("/timelines/new", needs_point=False)
def add_edit() -> str:
    """It takes the same address as the form's page, and so finds the same subject."""
    trial, on = _begun()
    subject = subject_asked_for(on, trial)
    if subject is None or isinstance(subject, int):
        raise LedgerError("nothing is changed", "choose what to change")
    edit = subject.edit()
    culprit = next((name for name in ("text", "value") if name in request.form), "")
    return _tried(on, with_edit(trial.edits if trial else [], edit), culprit)


@screen.get("/trials/<ticket>")
def trial(ticket: str) -> str:
    found = trial_at(ticket)
    source = found.result.source
    return render_template(
        "timelines/trial.html",
        trial=found,
        ticket=ticket,
        is_stale=campaign().about(timeline=source).point != found.point,
        **side_by_side(found.result.diff, "Canon" if source == about().timeline else source, "What If?"),
    )


@screen.action("/trials/<ticket>", needs_point=False)
def try_again(ticket: str) -> str:
    """Replays it on history as that is now, perhaps without one of its edits."""
    found, without = trial_at(ticket), whole_number("without", -1)
    edits = [each for number, each in enumerate(found.edits) if number != without]
    return _tried(found.result.source, edits) if edits else "/timelines/new"


def _tried(source: str | None, edits: list[Edit], culprit: str = "") -> str:
    return work_out(
        "trials",
        "Replaying history",
        lambda books, _job: try_out(books, source, edits),
        lambda ticket: f"/trials/{ticket}",
        culprit,
    )
