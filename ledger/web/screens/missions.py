"""Missions: the form that announces the open issue. It starts from a draft, the announcement, or a file."""

import secrets
from functools import lru_cache
from typing import Any

from flask import render_template, request

from ledger import LedgerError
from ledger.web.acting import blaming, say, warn, whole_number
from ledger.web.context import about, campaign
from ledger.web.file_hints import on_a_form
from ledger.web.issue_form import FORM, chances_in, issue_data, outline_of, warnings_about
from ledger.web.outlines import Drawing, from_form, placing_faults, reshaped, show_next
from ledger.web.screen import Screen, Tab
from ledger.web.uploads import uploads
from ledger.web.words import moment

screen = Screen("missions", Tab(30, "Missions", "/missions"))
# A reload shows the same draft, and yet no player can work out its foes from an export.
_SEED = secrets.token_hex(8)
_USUAL_MISSIONS = 3


@lru_cache(maxsize=20)
def _draft(_point: str, missions: int, difficulty: str | None, seed: str) -> Any:
    """Kept for each point in history, since fitting the foes to the teams takes a while."""
    return campaign().issue.draft(missions=missions, difficulty=difficulty, seed=seed).data


def _start(announced: dict[str, Any] | None) -> tuple[Any, str]:
    """What the form first holds, and a sentence that says where that is from."""
    if announced is not None and "draft" not in request.args:
        return announced, "This is what you have announced."
    wanted, seed = whole_number("missions", _USUAL_MISSIONS), request.args.get("draft") or f"{_SEED}/{about().issue}"
    try:
        data = _draft(about().point, wanted, request.args.get("difficulty") or None, seed)
    except LedgerError as error:
        return {}, f"There is no draft: {on_a_form(error.message)}."
    # A draft has only a title and missions, so what was announced about projects stays.
    return (
        announced or {}
    ) | data, "This is a draft, fitted to your teams. Announce it as it is, or change what you like."


@screen.get("/missions")
def missions() -> str:
    issue, notice, source = about().issue, campaign().issue.show(), ""
    announced = None if notice.title is None else campaign().issue.recall(issue).announcement
    if not (drawing := Drawing.resumed("issue", FORM)):
        data, source = _start(announced)
        drawing = Drawing(outline_of(data))
    own_projects = [each["name"] for each in (announced or {}).get("projects", ())]
    last = campaign().issue.recall(issue - 1).announcement if issue > about().first_issue else {}
    return render_template(
        "missions.html",
        drawing=drawing,
        source=source,
        notice=notice,
        has_teams=bool(campaign().standings()),
        captives=[hero.hero for hero in campaign().roster() if hero.status == "captive"],
        open_projects=[each.name for each in notice.projects if each.name not in own_projects],
        needable=[*notice.finished_projects, *(each["name"] for each in drawing.outline["projects"] if each["name"])],
        # A script asks for them once the page is up. Without one, a button does.
        chances=chances_in(drawing.outline) if drawing.focus == "chances" else None,
        last_missions=[each["name"] for each in last.get("missions", ())],
        fresh_seed=secrets.token_hex(8),
        usual_missions=_USUAL_MISSIONS,
    )


@screen.post("/missions/chances")
def chances() -> str:
    outline = from_form(request.form, FORM)
    return render_template("missions_chances.html", chances=chances_in(outline), warnings=warnings_about(outline))


@screen.action("/missions/file", needs_point=False)
def from_file() -> str:
    with blaming("file"):
        file = uploads("file")[0]
        show_next(outline_of(campaign().issue.read(file.opened())))
    say(f"the form now holds {file.name}. Nothing is announced until you say so")
    return "/missions"


@screen.action("/missions")
def announce() -> str | None:
    if reshaped(outline := from_form(request.form, FORM), FORM):
        return None
    if "chances" in request.form:
        show_next(outline, focus="chances")
        return None
    with placing_faults():
        if not (data := issue_data(outline)):
            raise LedgerError("there is nothing to announce", "give at least a title")
        announced = campaign().issue.announce(data)
    notice = announced.notice
    title = f', as "{notice.title}"' if notice.title else ""
    say(f"issue {notice.issue} is announced{title}. Orders are due by {moment(notice.due)}")
    warn(*map(on_a_form, announced.warnings), *announced.affected)
    return "/"
