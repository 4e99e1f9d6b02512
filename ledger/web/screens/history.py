"""History: the standings and ratings at any point of any timeline, and the events behind each figure."""

from typing import Any

from flask import render_template, request

from ledger import LedgerError
from ledger.web.acting import whole_number
from ledger.web.context import campaign
from ledger.web.past.finding import NOT_DROPPED, OF_A_MISSION, OF_ORDERS
from ledger.web.past.looking import branches, path_of, timeline
from ledger.web.past.turn_subjects import CURRENCIES, RATINGS
from ledger.web.screen import Screen, Tab

screen = Screen("history", Tab(50, "History", "/history"), on_export=True)
screen.add_app_template_global(path_of, "timeline_path")

_RESULTS = ("mission-closed", "project-won", "hero-captured", "hero-freed", "xp-spent", "order-failed")
_MOST_DECISIONS = 40
_EVENTS_ON_A_PAGE = 500


@screen.app_template_global()
def can_be_changed(kind: str, is_decision: bool) -> bool:
    """Whether an event has a "What if…" beside it."""
    return kind in ("roll", "issue-announced", *OF_ORDERS, *OF_A_MISSION) or (is_decision and kind not in NOT_DROPPED)


@screen.get("/history")
def page() -> str:
    at, fault = request.args.get("at") or request.args.get("date"), None
    try:
        moment = _moment(at)
    except LedgerError as error:
        if not request.args.get("date"):
            raise
        moment, fault = _moment(None), error
    timelines = [(each.name, f"{each.name} ({each.status})") for each in branches()]
    return render_template("history/page.html", timelines=timelines, fault=fault, **moment, **_happenings(moment))


@screen.get("/history/step")
def step() -> str:
    """The parts of the page that a slider changes. A step inside an issue leaves its own slider alone."""
    moment = _moment(request.args.get("at"))
    happenings = {} if "at" in request.args else _happenings(moment)
    return render_template("history/step.html", **moment, **happenings)


def _moment(at: str | None) -> dict[str, Any]:
    """How things stood at a point, or else at the end of the issue asked for, and at the start of that issue."""
    on, books = timeline(), campaign()
    line = books.about(timeline=on)
    last = books.log(limit=1, at=at, timeline=on)[0] if at else None
    issue = last.issue if last else whole_number("issue", line.issue)
    events = books.log(issue=issue, timeline=on)
    # An issue that has only just opened has no events yet.
    start, end = (events[0].position, events[-1].position) if events else (line.position + 1, line.position)
    position, before = last.position if last else end, max(1, start - 1)
    resolved = next((each.position for each in events if each.kind == "issue-resolved"), end + 1)
    return {
        "timeline": on,
        "line": line,
        "issue": issue,
        "title": books.issue.show(at=resolved - 1, timeline=on).title,
        "events": events,
        "last": last if position < end else None,
        "position": position,
        "standings": books.standings(at=position, timeline=on),
        "roster": books.roster(at=position, timeline=on),
        "awards": [each for each in books.awards(at=position, timeline=on) if each.winners],
        "teams_before": {row.team: row for row in books.standings(at=before, timeline=on)},
        "heroes_before": {row.hero: row for row in books.roster(at=before, timeline=on)},
    }


def _happenings(moment: dict[str, Any]) -> dict[str, Any]:
    made = _decided(moment["issue"])
    decisions = [each for each in moment["events"] if each.position in made]
    results = [each for each in moment["events"] if each.kind in _RESULTS]
    return {"decisions": decisions[-_MOST_DECISIONS:], "decided": len(decisions), "results": results}


def _decided(issue: int) -> set[int]:
    return {each.position for each in campaign().decisions(issue=issue, timeline=timeline())}


@screen.get("/history/events")
def events() -> str:
    on, books = timeline(), campaign()
    line = books.about(timeline=on)
    issue, who, kind = whole_number("issue", line.issue), request.args.get("about"), request.args.get("kind")
    found = books.log(issue=issue, about=who or None, timeline=on)
    found = [each for each in found if not kind or each.kind == kind]
    skipped = max(0, whole_number("skip", 0))
    roster = books.roster(timeline=on)
    return render_template(
        "history/events.html",
        timeline=on,
        line=line,
        issue=issue,
        events=found[skipped : skipped + _EVENTS_ON_A_PAGE],
        more=skipped + _EVENTS_ON_A_PAGE if len(found) > skipped + _EVENTS_ON_A_PAGE else None,
        decided=_decided(issue),
        people=list(dict.fromkeys([*(row.team for row in roster), *(row.hero for row in roster)])),
    )


@screen.get("/history/figure")
def figure() -> str:
    """The events that made one of a team's or a hero's figures."""
    name, asked = request.args.get("of", ""), request.args.get("figure", "")
    books = campaign()
    where: dict[str, Any] = {"at": request.args.get("at") or None, "timeline": timeline()}
    view: dict[str, Any] = {**where, "name": name, "figure": asked, "accounts": {}, "changes": None, "best": None}
    if asked in ("champion_index", "average_rank"):
        view["accounts"] = {each: books.explain(name, each, **where) for each in CURRENCIES}
    elif asked not in RATINGS:
        view["accounts"] = {asked: books.explain(name, asked, **where)}
    if asked == "champion_index":
        ratings = ((getattr(row, each), row.hero, each) for row in books.roster(name, **where) for each in RATINGS)
        view["best"] = max(ratings, key=lambda each: each[0], default=None)
    if asked in RATINGS:
        view["changes"] = _rating_changes(name, asked, where)
    return render_template("history/figure.html", upto=books.log(limit=1, **where)[0], **view)


def _rating_changes(hero: str, rating: str, where: dict[str, Any]) -> list[tuple[Any, int]]:
    """Each event after which the rating was another, with its new value."""
    books, kinds = campaign(), ("team-registered", "team-edited", "rating-corrected", "xp-spent")
    found = [each for kind in kinds for each in books.log(kind=kind, about=hero, **where)]
    changes: list[tuple[Any, int]] = []
    for entry in sorted(found, key=lambda each: each.position):
        roster = books.roster(at=entry.position, timeline=where["timeline"])
        value = next((getattr(row, rating) for row in roster if row.hero == hero), None)
        if value is not None and (not changes or changes[-1][1] != value):
            changes.append((entry, value))
    return changes
