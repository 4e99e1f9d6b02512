"""The subjects of a What If? that only Mystery Men has: a team's orders, and a mission."""

from typing import Any

from flask import request

from ledger import LedgerError
from ledger.web.acting import whole_number
from ledger.web.order_form import SWITCHES, actions_by_detail, as_data, chosen_orders, rows_for
from ledger.web.past.trials import Edit, Trial

RATINGS = ("power", "speed", "wits", "focus")
CURRENCIES = ("fame", "fortune", "luck")


class Orders:
    template = "orders"
    switches = SWITCHES
    issue: int | None

    def __init__(self, issue: int, team: Any, trial: Trial | None) -> None:
        self.team, self.issue, self.query = team, issue, {"issue": issue, "team": team.team}
        earlier = trial and trial.edit_of("orders", (issue, team.id))
        given = earlier.value if earlier else None
        self.is_text = isinstance(given, str)
        self.text = given if self.is_text else team.text
        orders = given["orders"] if isinstance(given, dict) else list(map(as_data, team.orders))
        self.rows, self.goes_with = list(rows_for(team.choices, orders)), actions_by_detail(team.choices)

    def edit(self) -> Edit:
        team, issue = self.team, self.issue
        value = request.form.get("text")
        # These take the place of all the team's orders, so a hero who is to spend no XP needs none.
        chosen, _saving = chosen_orders()
        return Edit(
            "orders",
            (issue, team.id),
            {"team": team.team, "issue": issue, "orders": chosen} if value is None else value,
            f"In issue {issue}, {team.team} gives other orders",
            f"{team.id} {issue}",
            self.query,
        )


class Mission:
    template = "mission"

    def __init__(self, inputs: Any, name: str, trial: Trial | None) -> None:
        self.issue, self.query = inputs.issue, {"issue": inputs.issue, "mission": name}
        earlier = trial and trial.edit_of("announce", inputs.issue)
        self._announcement = earlier.value if earlier else inputs.announcement
        self._played = inputs.announcement.get("missions", [])
        found = [each for each in self._announcement.get("missions", []) if each["name"] == name]
        if not found:
            raise LedgerError(f'issue {inputs.issue} has no mission "{name:.80}"', "choose one on the page What If?")
        self.mission = found[0]
        # The last row is for a new foe.
        self.foes = [*self.mission.get("foes", []), {"name": "", "count": 1} | dict.fromkeys(RATINGS, 2)]

    def edit(self) -> Edit:
        optional = ("xp", "wits_test")
        new = {key: value for key, value in self.mission.items() if key not in (*optional, *CURRENCIES, "foes")}
        new |= {key: whole_number(key) for key in optional if request.form.get(key, "").strip()}
        new |= {key: amount for key in CURRENCIES if (amount := whole_number(key, 0))}
        if foes := [foe for number, old in enumerate(self.foes) if (foe := _foe(number, old))]:
            new["foes"] = foes
        missions = [new if each is self.mission else each for each in self._announcement["missions"]]
        changed = " and ".join(each["name"] for each in missions if each not in self._played) or new["name"]
        label = f"In issue {self.issue}, other foes or rewards for {changed}"
        return Edit("announce", self.issue, self._announcement | {"missions": missions}, label, new["name"], self.query)


def _foe(number: int, old: dict[str, Any]) -> dict[str, Any] | None:
    name = request.form.get(f"name-{number}", "").strip()
    if not name or not whole_number(f"count-{number}"):
        return None
    return old | {"name": name} | {key: whole_number(f"{key}-{number}") for key in ("count", *RATINGS)}
