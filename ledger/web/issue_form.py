"""The form that announces an issue: its shape, and each team's chances in what it holds."""

import json
from collections.abc import Mapping
from datetime import datetime, time
from functools import lru_cache
from typing import Any, NamedTuple

from ledger import LedgerError
from ledger.web.context import about, campaign
from ledger.web.file_hints import on_a_form
from ledger.web.outlines import CLOUT, LINES, RATINGS, SPECIALITY, SWITCH, TEXT, Outline, from_data, to_data

_FOE = {"name": TEXT, "count": TEXT, **RATINGS, "tags": LINES, "speciality": SPECIALITY}
# What a mission's chances depend on.
_CONTEST = {"fame": TEXT, "wits_test": TEXT, "needs": TEXT, "foes": [_FOE]}
_MISSION = {
    "name": TEXT, "headline": TEXT, **CLOUT, **_CONTEST, "xp": TEXT, "mayor": SWITCH, "captives": LINES,
    "cost": CLOUT, "ends_world": SWITCH, "on_success": TEXT, "on_failure": TEXT,
}  # fmt: skip
_PROJECT = {"name": TEXT, "headline": TEXT, "target": TEXT, **CLOUT}
_ISSUE = {"title": TEXT, "due": TEXT, "withdraw": LINES, "missions": [_MISSION], "projects": [_PROJECT]}
FORM = _ISSUE | {"due_time": TEXT}
# Enough to be within 7 points, and few enough to keep up with typing.
_RUNS = 200


def outline_of(data: Mapping[str, Any]) -> Outline:
    due: datetime | None = data.get("due")
    if not due:
        return from_data(data, FORM)
    clock = "" if due.time() == time.max else f"{due:%H:%M:%S}".removesuffix(":00")
    return from_data({**data, "due": due.date(), "due_time": clock}, FORM)


def issue_data(outline: Outline) -> dict[str, Any]:
    return to_data(outline | {"due": f"{outline['due']} {outline['due_time']}".strip()}, _ISSUE)


class Chances(NamedTuple):
    """One mission's odds or, where there are none, why not."""

    odds: Any = None
    obstacle: str = ""


def chances_in(outline: Outline) -> list[Chances]:
    projects = [{"name": each["name"], "target": 1} for each in outline["projects"] if each["name"]]
    contests = [to_data(mission, _CONTEST) | {"name": "This mission"} for mission in outline["missions"]]
    return [
        _chances(about().point, json.dumps({"missions": [each], "projects": projects if "needs" in each else []}))
        for each in contests
    ]


@lru_cache(maxsize=200)
def _chances(_point: str, issue: str) -> Chances:
    """Kept for each point in history, so that a keystroke plays out only the mission that it changes."""
    try:
        return Chances(campaign().odds.mission(json.loads(issue), runs=_RUNS))
    except LedgerError as error:
        first = error.faults[0] if error.faults else error
        return Chances(obstacle=on_a_form(first.message))


def warnings_about(outline: Outline) -> list[str]:
    """Those that announcing would give. A form with faults has none yet."""
    try:
        odds = campaign().odds.mission(issue_data(outline | {"withdraw": ""}), runs=1)
    except LedgerError:
        return []
    return list(map(on_a_form, odds.warnings))
