"""With no ledger in the folder: starting a campaign, or opening the demo."""

from pathlib import Path
from zoneinfo import available_timezones

from flask import redirect, render_template, request
from werkzeug.wrappers import Response

from ledger import Campaign, LedgerError
from ledger.web.acting import blaming, last_reply, say, whole_number, with_reply
from ledger.web.context import desk
from ledger.web.screen import Screen

screen = Screen("start", needs_ledger=False)


@screen.get("/start")
def page() -> Response | str:
    if desk().has_ledger:
        return redirect(with_reply("/", last_reply()), 303)
    zones = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    options = [(name, name.replace("_", " ")) for name in ("UTC", *zones)]
    return render_template("start.html", zones=options, folder=_folder(), demo=_demo_folder())


@screen.action("/start", needs_point=False)
def start() -> str:
    _require_no_ledger()
    if not (title := request.form.get("title", "").strip()):
        with blaming("title"):
            raise LedgerError("the campaign has no title", "give it one, such as Champion City Comics")
    zone, first_issue, owner = request.form.get("zone", "UTC"), whole_number("first_issue", 1), desk()
    Campaign.new(title, owner.ledger, key=owner.key, zone=zone, first_issue=first_issue, clock=owner.clock).close()
    say(f"{title} has begun. It is kept in {_folder()}")
    return "/"


@screen.action("/start/demo", needs_point=False)
def demo() -> str:
    _require_no_ledger()
    desk().switch_to(str(Campaign.demo(_demo_folder())))
    say("This is the demo, so try anything. For a campaign of your own, close the desk and open it again")
    return "/"


def _folder() -> Path:
    return Path(desk().ledger).resolve().parent


def _demo_folder() -> Path:
    return _folder() / "demo"


def _require_no_ledger() -> None:
    if desk().has_ledger:
        raise LedgerError("a campaign is already open here", "to start another, open the desk in another folder")
