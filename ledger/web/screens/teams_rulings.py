"""The referee's rulings, and stories for the bulletin."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flask import render_template, request

from ledger import LedgerError
from ledger.web.acting import blaming, whole_number
from ledger.web.context import campaign
from ledger.web.sayings import say_events
from ledger.web.screen import Screen

screen = Screen("teams_rulings")
_FOE_ROWS = range(1, 4)
_ROLLS = {
    "focus": "Focus checks", "patrol": "Finding crime on patrol", "arrival": "Getting to a mission first",
    "wits-test": "Wits tests", "damage": "Damage", "save": "Saves", "escape": "Escapes", "publicity": "Publicity",
}  # fmt: skip


def _filled(name: str, what: str) -> str:
    with blaming(name):
        if not (text := request.form.get(name, "").strip()):
            raise LedgerError(f"this needs {what}", "fill it in")
    return text


def _hero() -> str:
    return _filled("hero", "a hero")


def _reason() -> str:
    return _filled("reason", "a reason, which the players will read")


def _adjust() -> list[Any]:
    team = _filled("team", "a team")
    fame, fortune, luck = (whole_number(name, 0) for name in ("fame", "fortune", "luck"))
    return campaign().ruling.adjust(team, fame=fame, fortune=fortune, luck=luck, reason=_reason())


def _xp() -> list[Any]:
    hero, change, reason = _hero(), _filled("change", "an amount"), _reason()
    with blaming("change"):
        return campaign().ruling.xp(hero, change, reason=reason)


def _bonus() -> list[Any]:
    return campaign().ruling.bonus(_hero(), _filled("roll", "a roll"), whole_number("amount"), reason=_reason())


def _fight() -> list[Any]:
    foes = [
        f"{_filled(f'foe{row}', 'a name')}={whole_number(f'power{row}')}/{whole_number(f'speed{row}')}"
        for row in _FOE_ROWS
        if any(request.form.get(f"{key}{row}", "").strip() for key in ("foe", "power", "speed"))
    ]
    heroes, against = request.form.getlist("heroes"), [*request.form.getlist("against"), *foes]
    if not (heroes and against):
        raise LedgerError("a fight needs two sides", "tick who fights, and give a foe or tick another hero")
    return campaign().ruling.fight(*heroes, against=against, reason=_reason(), stir=request.form.get("stir", ""))


def _award() -> list[Any]:
    return campaign().ruling.award(_filled("award", "a name"), *request.form.getlist("winners"), reason=_reason())


def _story() -> list[Any]:
    text, issue = _filled("text", "a story"), whole_number("issue")
    return campaign().story(text, issue=issue, by=request.form.get("by") or None)


class _Kind(NamedTuple):
    label: str
    button: str
    make: Callable[[], list[Any]]


_KINDS = {
    "adjust": _Kind("Fame, Fortune or Luck", "Make the ruling", _adjust),
    "xp": _Kind("XP", "Make the ruling", _xp),
    "bonus": _Kind("A bonus on a roll", "Make the ruling", _bonus),
    "capture": _Kind("Capture", "Capture the hero", lambda: campaign().ruling.capture(_hero(), reason=_reason())),
    "release": _Kind("Release", "Free the hero", lambda: campaign().ruling.release(_hero(), reason=_reason())),
    "fight": _Kind("A fight", "Roll the fight", _fight),
    "award": _Kind("An award", "Give the award", _award),
    "world-end": _Kind("The end of the world", "End the world", lambda: campaign().ruling.world_end(reason=_reason())),
    "story": _Kind("A story", "Add the story", _story),
}


def _kind() -> str:
    asked = request.values.get("kind", "")
    return asked if asked in _KINDS else "adjust"


@screen.get("/rulings")
def rulings() -> str:
    """With `team`, that team is chosen and its heroes come first."""
    team = request.args.get("team", "")
    heroes = sorted((row for row in campaign().roster() if row.status != "retired"), key=lambda row: row.team != team)
    return render_template(
        "teams_rulings.html", kinds=_KINDS, kind=_kind(), team=team, heroes=heroes, rolls=_ROLLS, foe_rows=_FOE_ROWS,
        teams=list(dict.fromkeys(row.team for row in heroes)), awards=campaign().awards(),
    )  # fmt: skip


@screen.action("/rulings")
def rule() -> None:
    say_events(_KINDS[_kind()].make())
