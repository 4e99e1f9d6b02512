"""The form of one team: its shape, what it starts with, and its points as they are typed."""

import re
from typing import Any, NamedTuple

from ledger.web.context import campaign
from ledger.web.file_hints import on_a_form
from ledger.web.outlines import BLANKABLE, CLOUT, LINES, RATINGS, SPECIALITY, SWITCH, TEXT, Outline, from_data, to_data

_ANYONE = {"name": TEXT, "formerly": TEXT, "nicknames": LINES, "battle_cry": TEXT, "flavor": TEXT}
_HERO = {
    **_ANYONE, **RATINGS, "powers": LINES, "costume": TEXT, "tags": LINES, "speciality": SPECIALITY,
    "secret_identity": BLANKABLE,
}  # fmt: skip
_TEAM = {**_ANYONE, "headquarters": TEXT, "email": TEXT, "heroes": [_HERO]}
HERO_WITH_RECORD = _HERO | {"xp": TEXT, "neglect": TEXT, "captive": SWITCH, "awards": LINES}
_TEAM_WITH_RECORD = {
    **_TEAM, **CLOUT, "arrests": TEXT, "crimes_thwarted": TEXT, "mightiest_foe": TEXT, "projects": LINES,
    "awards": LINES, "heroes": [HERO_WITH_RECORD],
}  # fmt: skip
# The form also asks what a command would take as options.
FORM = _TEAM_WITH_RECORD | {"carried_over": SWITCH, "reason": TEXT}


def slug(team: str) -> str:
    return re.sub(r"\W+", "-", team.lower()).strip("-")


def team_called(name: str) -> str:
    """The team that an address means. One that was made before a renaming still works."""
    present = next((row.team for row in campaign().roster() if slug(row.team) == name), None)
    return present or campaign().team.show(name).team


def house_rules() -> dict[str, Any]:
    return {rule.key: rule.value for rule in campaign().rules.show()}


def districts(rules: dict[str, Any]) -> list[str]:
    return [name for key, name in rules.items() if re.fullmatch(r"districts\.[^.]+\.name", key)]


def team_data(outline: Outline) -> dict[str, Any]:
    """The record's fields are out of sight unless the team is carried over, and then they do not count."""
    data = to_data(outline, _TEAM_WITH_RECORD if outline["carried_over"] else _TEAM)
    data["email"] = re.findall(r"[^\s,;]+", outline["email"])
    for hero in data.get("heroes", ()):
        # An empty identity wipes the one that is kept, and a new hero has none to wipe.
        if not (hero["secret_identity"] or "formerly" in hero):
            del hero["secret_identity"]
    return data


def as_it_stands(name: str) -> Outline:
    """All but the figures that play changes from turn to turn, which an edit then leaves alone."""
    team = campaign().team.show(name, private=True)
    heroes = [
        _fields(hero, "nicknames", "battle_cry", "flavor", "powers", "costume", "tags", "secret_identity", *RATINGS)
        | {"name": hero.hero, "formerly": hero.hero}
        | {"speciality": hero.speciality and _fields(hero.speciality, *SPECIALITY)}
        for hero in team.heroes
    ]
    own = {"name": team.team, "formerly": team.team, "email": ", ".join(team.emails or ()), "heroes": heroes}
    return from_data(_fields(team, "headquarters", "nicknames", "battle_cry", "flavor") | own, FORM)


def _fields(value: Any, *names: str) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names}


class Points(NamedTuple):
    """`allowed` is None for a team that is carried over. `heroes` has None for each that cannot be counted yet."""

    spent: int
    allowed: int | None
    heroes: list[int | None]
    faults: list[str]


def points_of(outline: Outline) -> Points:
    """Only the ratings are looked at, so that points are counted before anyone has a name."""
    rows = {f"Hero {number}": hero for number, hero in enumerate(outline["heroes"], 1)}
    heroes = [{"name": name, **to_data(hero, RATINGS)} for name, hero in rows.items() if to_data(hero, RATINGS)]
    unnamed = {"name": "The team whose points are being counted", "heroes": heroes}
    check = campaign().team.check(unnamed, carried_over=bool(outline["carried_over"]))[0]
    causes = (fault.message.partition(": ")[2] for fault in check.faults)
    faults = [on_a_form(cause.partition(": ")[0]) for cause in causes if re.search("must cost|ratings run", cause)]
    return Points(check.points_spent, check.points_allowed, [check.hero_points.get(name) for name in rows], faults)
