"""This issue: its steps in order, resolving it, and reading a bulletin."""

from io import BytesIO
from typing import Any

from flask import Response, abort, render_template, request
from markupsafe import Markup

from ledger import Campaign
from ledger.web import jobs
from ledger.web.acting import Reply, blaming, reply, whole_number
from ledger.web.context import about, campaign, desk
from ledger.web.mailing import mailbox, wants_password
from ledger.web.places import Places
from ledger.web.screen import Screen, Tab
from ledger.web.steps import next_of, steps_of_the_issue
from ledger.web.words import counted, moment

screen = Screen("issue", Tab(10, "This issue", "/"))

_SUFFIXES = {"text": "txt", "markdown": "md", "html": "html", "eml": "eml"}


@screen.get("/")
def page() -> str:
    (box, fault), notice = mailbox(), campaign().issue.show()
    steps = steps_of_the_issue(has_mailbox=bool(box))
    return render_template(
        "issue.html",
        notice=notice,
        is_open=desk().clock() <= notice.due,
        steps=steps,
        next_step=next_of(steps),
        codes=[step.code for step in steps],
        box=box,
        box_fault=fault,
        wants_password=wants_password(box),
        places=Places(campaign()),
    )


@screen.action("/issue/lock")
def lock() -> str:
    locked = campaign().issue.lock(wait=whole_number("wait", 15), force="force" in request.form)
    reply().said.append(f"Issue {locked.issue} is locked until {moment(locked.at)}. Send the notices before then")
    _tell_what_was_passed_over(reply(), locked)
    return "/"


@screen.action("/issue/resolve")
def resolve() -> str:
    file, pasted = request.files.get("beacon"), request.form.get("round", "").strip()
    if given := (file.read() if file else pasted.encode()):
        beacon = BytesIO(given)
        beacon.name = "what you gave"
        with blaming("round"):
            _tell_resolved(reply(), campaign().issue.resolve(beacon=beacon))
        return "/"
    point, force = request.form["point"], "force" in request.form

    def work(opened: Campaign, job: jobs.Job) -> None:
        with opened.as_of(point):
            _tell_resolved(job.reply, opened.issue.resolve(force=force))

    if any(step.code == "wait" for step in campaign().status()):
        return jobs.start("Asking for the beacon's round", work)
    _tell_resolved(reply(), campaign().issue.resolve(force=force))
    return "/"


def _tell_resolved(told: Reply, resolved: Any) -> None:
    leaders = ", ".join(row.team for row in resolved.standings if row.rank == 1)
    told.said.append(f"Issue {resolved.issue} is resolved, with {counted(resolved.rolls, 'roll')}")
    if leaders:
        told.said.append(f"In the lead: {leaders}")
    _tell_what_was_passed_over(told, resolved)


def _tell_what_was_passed_over(told: Reply, result: Any) -> None:
    told.warnings += [f"you went ahead although {each}" for each in result.overridden]
    told.warnings += [f"this was not reviewed: {each}" for each in result.unreviewed]


@screen.get("/issues/<int:number>")
def bulletin(number: int) -> Response | str:
    """The issue before the first stands for the opening notice."""
    now = about()
    if not now.first_issue - 1 <= number < now.issue:
        abort(404)
    issue = number if number >= now.first_issue else None
    if issue is None and now.issue > now.first_issue:
        abort(404)
    if (format := request.args.get("format", "")) in _SUFFIXES:
        saved_as = {"Content-Disposition": f"attachment; filename=issue-{number}.{_SUFFIXES[format]}"}
        return Response(campaign().bulletin(issue, format=format) + "\n", headers=saved_as, mimetype="text/plain")
    # The library has escaped every word of this page, which is the one that the players are mailed.
    body = campaign().bulletin(issue, format="html").partition("<body>")[2].rpartition("</body>")[0]
    box, is_latest = mailbox()[0], number == now.issue - 1
    return render_template(
        "issue_bulletin.html",
        number=number,
        body=Markup(body.replace("<table>", '<table tabindex="0">')),
        text=campaign().bulletin(issue),
        unsent=[step for step in campaign().status() if is_latest and step.code == "send" and not step.done],
        is_latest=is_latest,
        is_announced=campaign().issue.show().title is not None,
        box=box,
        wants_password=wants_password(box),
    )
