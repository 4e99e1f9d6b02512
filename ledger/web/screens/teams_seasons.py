"""Seasons: starting and ending one, and who won the others."""

from flask import render_template, request

from ledger.web.acting import blaming, whole_number
from ledger.web.context import campaign
from ledger.web.sayings import say_events
from ledger.web.screen import Screen

screen = Screen("teams_seasons")
# A reset has some of these for every team, and they would bury the news.
_BOOKKEEPING = ("clout-changed", "tallies-cleared")


@screen.get("/seasons")
def seasons() -> str:
    return render_template("teams_seasons.html", seasons=campaign().season.list()[::-1])


@screen.action("/seasons")
def start_or_end() -> None:
    if "end" in request.form:
        events = campaign().season.end()
    else:
        number = whole_number("number") if request.form.get("number") else None
        with blaming("number" if number is not None else ""):
            events = campaign().season.start(reset="reset" in request.form, number=number)
    say_events(event for event in events if event.kind not in _BOOKKEEPING)
