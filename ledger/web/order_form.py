"""A team's orders as lists to choose from, and those lists read back as the plain data that the library takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from flask import request

Order = dict[str, Any]

_ACTIONS = {
    "patrol": "Patrols {}",
    "mission": "Takes the mission {}",
    "project": "Works on {}",
    "publicity": "Seeks publicity, for {}",
    "rest": "Rests",
}
SWITCHES = {
    "alone": "Alone",
    "tipsters": "Paying tipsters",
    "racing": "Racing to be first",
    "spends_luck": "Spending Luck to go first",
    "ignores_life": "Ignoring private life",
}
_SAVE = "save"


@dataclass
class HeroRow:
    """One hero's lists. An option is a value and its label, and a value is such as `patrol:Downtown`."""

    hero: str
    assignment: Order
    assignments: list[tuple[str, str]]
    spends: list[str]
    spend_options: list[tuple[str, str]]

    @property
    def chosen(self) -> str:
        return _option(self.assignment)[0] if self.assignment else ""


def as_data(order: Any) -> Order:
    """Only what the order says, so that two that mean the same are equal."""
    keys = ("hero", "action", "target", "to", "engages", *SWITCHES)
    return {key: getattr(order, key) for key in keys if getattr(order, key)}


def rows_for(choices: Any, orders: Sequence[Order], saving: Sequence[str] = ()) -> Iterator[HeroRow]:
    offered = [
        {"action": each.action, "target": target} for each in choices.actions for target in each.targets or [None]
    ]
    for hero in dict.fromkeys([*choices.heroes, *(order["hero"] for order in orders)]):
        own = [order for order in orders if order["hero"] == hero]
        # What is already ordered stays in its list even if it is no longer on offer, so that nothing changes unseen.
        assignments, raises = (
            dict(_option(each) for each in [*offered, *own] if (each["action"] == "raise") == is_raise)
            for is_raise in (False, True)
        )
        spends = [_option(each)[0] for each in own if each["action"] == "raise"]
        yield HeroRow(
            hero,
            next((each for each in own if each["action"] != "raise"), {}),
            list(assignments.items()),
            [*([_SAVE] if hero in saving else []), *spends, ""],
            [("", "No order"), *raises.items(), (_SAVE, "Spends no XP")],
        )


def _option(order: Order) -> tuple[str, str]:
    action, target = order["action"], order.get("target") or ""
    if action != "raise":
        return f"{action}:{target}", _ACTIONS.get(action, f"{action} {{}}").format(target)
    to = order.get("to")
    return f"{target}:{to or ''}", f"Raises {target.capitalize()} " + (f"to {to}" if to else "by one")


def in_words(order: Any) -> str:
    data = as_data(order)
    deed = _option(data)[1]
    details = [label.lower() for key, label in SWITCHES.items() if key in data]
    foe = [f"engaging {order.engages}"] if order.engages else []
    return ", ".join([f"{order.hero} {deed[0].lower()}{deed[1:]}", *details, *foe]) + "."


def actions_by_detail(choices: Any) -> dict[str, str]:
    """The actions that each detail goes with."""
    return {
        detail: " ".join(each.action for each in choices.actions if detail in each.details)
        for detail in (*SWITCHES, "engages")
    }


def chosen_orders() -> tuple[list[Order], list[str]]:
    """The orders that the form gives, and the heroes who are to spend no XP."""
    form, orders, saving = request.form, list[Order](), []
    for row, hero in enumerate(form.getlist("hero")):
        for name in (name for name in form if name.startswith(f"spends-{row}-") and form[name]):
            rating, _, to = form[name].partition(":")
            if rating == _SAVE:
                saving.append(hero)
            else:
                level = int(to) if to.isdecimal() and len(to) < 10 else to
                orders.append({"hero": hero, "action": "raise", "target": rating, "to": level})
        if assignment := form.get(f"does-{row}"):
            action, _, target = assignment.partition(":")
            details = dict.fromkeys(form.getlist(f"how-{row}"), True)
            engages = form.get(f"engages-{row}", "").strip()
            orders.append({**details, "hero": hero, "action": action, "target": target, "engages": engages})
    return [{key: value for key, value in order.items() if value} for order in orders], saving


def by_hero(orders: Sequence[Order]) -> dict[tuple[str, bool], list[Order]]:
    """Each hero's assignment and, apart from it, that hero's raises. A later message replaces either as a whole."""
    parts: dict[tuple[str, bool], list[Order]] = {}
    for order in orders:
        parts.setdefault((order["hero"], order["action"] == "raise"), []).append(order)
    return parts
