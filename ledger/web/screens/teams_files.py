"""Teams from files. The desk keeps what was uploaded, so that the preview's button needs no second upload."""

from typing import Any

from flask import current_app, render_template, request

from ledger import LedgerError
from ledger.web.acting import blaming
from ledger.web.context import campaign
from ledger.web.desk import Shelf
from ledger.web.file_hints import in_a_preview
from ledger.web.sayings import say_filed
from ledger.web.screen import Screen
from ledger.web.uploads import Upload, uploads

screen = Screen("teams_files")
_PURPOSES = {
    "new": "New teams",
    "carried-over": "Teams carried over from paper, with any ratings and a record",
    "edit": "Changes to teams that are here",
}


def _shelf() -> Shelf[list[Upload]]:
    shelf: Shelf[list[Upload]] = current_app.extensions.setdefault("team_files", Shelf())
    return shelf


def _kept(ticket: str) -> list[Upload]:
    if not (files := _shelf().get(ticket)):
        raise LedgerError("the desk no longer has that file", "choose it again on the page Teams")
    return files


def _purpose() -> str:
    asked = request.values.get("holds", "")
    return asked if asked in _PURPOSES else "new"


def _checked(files: list[Upload], purpose: str) -> list[Any]:
    if purpose == "edit" and len(files) > 1:
        raise LedgerError("changes are read from one file at a time", "put the teams in one spreadsheet")
    opened = (file.opened() for file in files)
    try:
        return campaign().team.check(*opened, carried_over=purpose == "carried-over", edit=purpose == "edit")
    except LedgerError as error:
        raise LedgerError(error.message, in_a_preview(error.hint)) from error


@screen.get("/team-files")
def choosing() -> str:
    return render_template("teams_files.html", purposes=_PURPOSES, purpose=_purpose(), files=None)


@screen.action("/team-files", needs_point=False)
def upload() -> str:
    with blaming("files"):
        files = uploads("files")
        # A file that cannot be read at all is refused here, beside its field.
        _checked(files, _purpose())
    return f"/team-files/{_shelf().put(files)}?holds={_purpose()}"


@screen.get("/team-files/<ticket>")
def preview(ticket: str) -> str:
    files, purpose = _kept(ticket), _purpose()
    return render_template(
        "teams_files.html", purposes=_PURPOSES, purpose=purpose, files=files, checks=_checked(files, purpose),
        in_a_preview=in_a_preview,
    )  # fmt: skip


@screen.action("/team-files/<ticket>")
def file_them(ticket: str) -> str:
    files, purpose = [file.opened() for file in _kept(ticket)], _purpose()
    if purpose == "edit":
        say_filed(campaign().team.edit(files[0], reason=request.form.get("reason", ""), exact="exact" in request.form))
    else:
        say_filed(*campaign().team.add(*files, carried_over=purpose == "carried-over"))
    return "/teams"
