"""The subjects of a What If? that only Mystery Men has: a team's orders, and a mission."""

from typing import Any, NamedTuple

from flask import request
from msgspec import to_builtins

from ledger import LedgerError
from ledger.web.acting import whole_number
from ledger.web.past.trials import Edit, Trial

RATINGS = ("power", "speed", "wits", "focus")
CURRENCIES = ("fame", "fortune", "luck")
_DEEDS = {
    "patrol": "Patrols {}",
    "mission": "Takes the mission {}",
    "project": "Works on the project {}",
    "publicity": "Works on the team's {}",
    "rest": "Rests",
}


class HeroRow(NamedTuple):
    """A hero's part of the form. `assignment` and each of `raises` is the value of an option."""

    name: str
    assignment: str
    order: dict[str, Any]
    raises: list[str]
    raise_options: list[tuple[str, str]]


class Orders:
    template = "orders"
    issue: int | None

    def __init__(self, issue: int, team: Any, trial: Trial | None) -> None:
        self.team, self.issue, self.query = team, issue, {"issue": issue, "team": team.team}
        earlier = trial and trial.edit_of("orders", (issue, team.id))
        given = earlier.value if earlier else None
        self.is_text = isinstance(given, str)
        self.text = given if self.is_text else team.text
        orders = given["orders"] if isinstance(given, dict) else to_builtins(team.orders)
        self.heroes = [_row(hero, [each for each in orders if each["hero"] == hero]) for hero in team.choices.heroes]
        self.details = {each.action: each.details for each in team.choices.actions}
        self.assignments = [("", "Has no order")] + [
            (f"{each.action}:{target}", _DEEDS[each.action].format(target))
            for each in team.choices.actions
            if each.action != "raise"
            for target in each.targets or [""]
        ]

    def edit(self) -> Edit:
        team, issue = self.team, self.issue
        value = request.form.get("text")
        chosen = [order for number, hero in enumerate(self.heroes) for order in self._chosen(number, hero)]
        return Edit(
            "orders",
            (issue, team.id),
            {"team": team.team, "issue": issue, "orders": chosen} if value is None else value,
            f"In issue {issue}, {team.team} gives other orders",
            f"{team.id} {issue}",
            self.query,
        )

    def _chosen(self, number: int, hero: HeroRow) -> list[dict[str, Any]]:
        orders: list[dict[str, Any]] = []
        for place in range(len(hero.raises)):
            rating, _, to = request.form.get(f"raise-{number}-{place}", "").partition(":")
            if rating:
                goal = int(to) if to.isdecimal() and len(to) < 9 else None
                orders.append({"hero": hero.name, "action": "raise", "target": rating, "to": goal})
        action, _, target = request.form.get(f"does-{number}", "").partition(":")
        if action:
            given = {key: request.form.get(f"{key}-{number}", "").strip() for key in self.details.get(action, ())}
            details = {key: text if key == "engages" else True for key, text in given.items() if text}
            orders.append({"hero": hero.name, "action": action, "target": target or None, **details})
        return orders


def _row(hero: str, orders: list[dict[str, Any]]) -> HeroRow:
    order = next((each for each in orders if each["action"] != "raise"), {})
    raises = [(each["target"], each.get("to")) for each in orders if each["action"] == "raise"]
    options = {
        f"{rating}:{to or ''}": f"Raises {rating.title()} {f'to {to}' if to else 'by one'}"
        for rating, to in (*((each, None) for each in RATINGS), *raises)
    }
    return HeroRow(
        hero,
        f"{order['action']}:{order['target'] or ''}" if order else "",
        order,
        [*(f"{rating}:{to or ''}" for rating, to in raises), ""],
        [("", "No raise"), *options.items()],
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
