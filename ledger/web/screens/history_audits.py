"""The audit of one event, the list of disputes, and the check of the whole history. None of these records anything."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import render_template, request, url_for
from werkzeug.utils import secure_filename

from ledger import Campaign, LedgerError
from ledger.web.context import campaign
from ledger.web.jobs import Job
from ledger.web.past.finding import NOT_DROPPED
from ledger.web.past.looking import answers, branches, timeline, work_out
from ledger.web.screen import Screen

screen = Screen("history_audits", on_export=True)

_LONGEST_FILE_NAME = 80


@screen.get("/history/events/<path:event>")
def event(event: str) -> str:
    """`event` is a position, a roll's address or an event's name."""
    on = timeline()
    audit = campaign().audit(event, timeline=on)
    weighed = answers("impacts").get(request.args.get("impact", ""))
    return render_template(
        "history/roll.html" if hasattr(audit, "dice") else "history/event.html",
        audit=audit,
        timeline=on,
        impact=weighed.impact if weighed and weighed.position == audit.position else None,
        not_dropped=NOT_DROPPED,
        teams=[row.team for row in campaign().standings(timeline=on)],
        remedies=_remedies(),
    )


@screen.action("/history/impact", needs_point=False)
def impact() -> str:
    roll, on = request.form.get("event", ""), timeline()
    page = url_for(".event", event=roll or "0", timeline=on, impact="")
    return work_out(
        "impacts",
        "Replaying history with every other total",
        lambda books, _job: books.audit(roll, impact=True, timeline=on),
        lambda ticket: f"{page}{ticket}#matter",
    )


@screen.get("/history/disputes")
def disputes() -> str:
    found = sorted(campaign().dispute.list(), key=lambda each: (each.status != "open", -each.number))
    return render_template("history/disputes.html", disputes=found, timeline=None, remedies=_remedies())


def _remedies() -> list[str]:
    return [each.name for each in branches() if each.status == "what-if"]


@screen.get("/history/verify")
def verification() -> str:
    found = answers("checks").get(request.args.get("check", ""))
    return render_template("history/verify.html", found=found, timeline=None)


@screen.action("/history/verify", needs_point=False)
def verify() -> str:
    uploads = (each for each in request.files.getlist("mails") if each.filename)
    mails = [(secure_filename(each.filename or "")[-_LONGEST_FILE_NAME:] or "mail", each.read()) for each in uploads]
    if pasted := request.form.get("pasted", "").strip():
        mails.append(("the pasted text", pasted.encode()))
    drop_snapshots = "drop_snapshots" in request.form
    return work_out(
        "checks",
        "Checking the whole history",
        lambda books, job: _verified(books, job, mails, drop_snapshots),
        lambda ticket: f"/history/verify?check={ticket}",
    )


def _verified(books: Campaign, job: Job, mails: list[tuple[str, bytes]], drop_snapshots: bool) -> dict[str, Any]:
    """The library reads seals from files, and names each by its path, which here would mean nothing."""
    with TemporaryDirectory(prefix="campaign-seals-") as folder:
        paths = [Path(folder, f"{number}. {name}") for number, (name, _) in enumerate(mails, 1)]
        for path, (_, data) in zip(paths, mails, strict=True):
            path.write_bytes(data)

        def tidy(text: str) -> str:
            for path, (name, _) in zip(paths, mails, strict=True):
                text = text.replace(os.fspath(path), name)
            return text

        try:
            found = books.verify(seals=paths, drop_snapshots=drop_snapshots, progress=job.progress)
        except LedgerError as error:
            raise LedgerError(tidy(error.message), tidy(error.hint)) from error
        return {"counts": found, "seals": list(map(tidy, found.seals))}
