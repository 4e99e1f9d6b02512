"""Keeping and publishing a What If?, and every change of canon. Each change is shown before it is made."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from flask import render_template, request, url_for

from ledger import LedgerError
from ledger.web.acting import blaming, say, warn, whole_number
from ledger.web.context import about, campaign
from ledger.web.hints import in_a_browser
from ledger.web.past.looking import branches, path_of
from ledger.web.past.trials import trial_at, what_if
from ledger.web.screen import Screen

screen = Screen("timelines_canon")

_CHANGE = "/canon/<any(undo, redo, retcon, clock):change>"


@screen.action("/trials/<ticket>/keep")
def keep(ticket: str) -> str:
    trial = trial_at(ticket)
    if not trial.kept:
        with blaming("name"):
            trial.kept = what_if(campaign(), request.form.get("name", ""), trial.result.source, trial.edits).timeline
    say(f"It is kept as {trial.kept}. Canon has not changed")
    if request.form.get("then") == "retcon":
        return url_for(".preview", change="retcon", timeline=trial.kept)
    if request.form.get("then") == "publish":
        _publish(trial.kept, shown=True)
    return path_of(trial.kept)


@screen.action("/timelines/<name>/publish", needs_point=False)
def publish(name: str) -> None:
    _publish(name, shown=request.form.get("shown") == "yes")


def _publish(name: str, shown: bool) -> None:
    campaign().publish(name, withdraw=not shown)
    say(f"The next build of the site will {'show' if shown else 'leave out'} {name}")


def _method(change: str) -> Callable[..., Any]:
    books, asked = campaign(), request.values
    methods: dict[str, Callable[..., Any]] = {
        "undo": partial(books.undo, reported="reported" in asked),
        "redo": books.redo,
        "clock": books.correct_clock,
        "retcon": partial(books.retcon, asked.get("timeline", "canon"), refund="refund" in asked),
    }
    return methods[change]


@screen.get(_CHANGE)
def preview(change: str) -> str:
    about()
    try_it = partial(_method(change), reason="To be given", dry_run=True)
    try:
        report = try_it()
    except LedgerError as error:
        refusal = (error.message, in_a_browser(error.hint))
        return render_template("timelines/change.html", change=change, report=None, refusal=refusal)
    branch = next((each for each in branches() if each.name == request.args.get("timeline")), None)
    is_refundable = False
    if change == "retcon":
        with suppress(LedgerError):
            is_refundable = "refund" in request.args or bool(try_it(refund=True))
    can_remedy = branch and not branch.status.endswith("canon") and "refund" not in request.args
    return render_template(
        "timelines/change.html",
        change=change,
        report=report,
        warnings=list(map(in_a_browser, report.warnings)),
        is_refundable=is_refundable,
        disputes=[each for each in campaign().dispute.list() if each.status == "open"] if can_remedy else [],
    )


@screen.action(_CHANGE)
def change_canon(change: str) -> str:
    books, reason = campaign(), request.form.get("reason", "").strip()
    former, dispute = books.about().timeline, whole_number("dispute", 0)
    with blaming("reason"):
        if change == "retcon" and dispute:
            books.dispute.settle(dispute, upheld=True, reason=reason, retcon=request.form.get("timeline", "canon"))
            say(f"Dispute {dispute} is upheld")
        else:
            # Only a retcon has no reason of its own to fall back on.
            warn(*_method(change)(**({"reason": reason} if reason or change == "retcon" else {})).warnings)
    now = books.about()
    if change == "undo":
        say(f"It is undone, and issue {now.issue} is open. To put it back, choose Redo on the page What If?")
        return "/"
    say(f"Canon is now {now.timeline}, with issue {now.issue} open. The old history stays readable as {former}")
    return "/timelines"
