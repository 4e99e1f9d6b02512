"""Asking for a key, and editing a message's orders by choosing from lists."""

from collections.abc import Mapping, Sequence

import click
from msgspec.structs import replace

from ledger.cli.output import say
from ledger.games.mystery_men.review.choices import ActionChoice, Choices
from ledger.games.mystery_men.review.items import Review, Version
from projections.mystery_men.order_views import OrderLine

_ACTIONS = {
    "patrol": "Patrol",
    "mission": "Take a mission",
    "project": "Work on a project",
    "publicity": "Seek publicity",
    "rest": "Rest",
    "raise": "Raise a rating",
}
_SAVE_XP, _NOTHING = "Spend no XP", "No order in this message"
_SWITCHES = {
    "alone": "alone",
    "tipsters": "paying tipsters",
    "racing": "racing to be first",
    "spends_luck": "spending Luck",
    "ignores_life": "ignoring private life",
}
_ENGAGE = "engaging a foe"


def ask_key(keys: Mapping[str, str], question: str = "") -> str:
    """Waits for one of the keys. Any other is passed over, so a stray Enter settles nothing."""
    say(f"\n{question}" if question else "")
    say("  ".join(f"[{key}] {does}" for key, does in keys.items()))
    while True:
        if not (typed := click.getchar()):
            raise EOFError
        if (key := typed.strip().lower()) in keys:
            return key


def choose(question: str, options: Sequence[str], otherwise: str = "go back") -> str | None:
    """The option whose number is typed, or None for a bare Enter."""
    say("\n".join(["", *(f"{number:>3}. {option}" for number, option in enumerate(options, 1))]))
    prompt = f"{question} (a number, or Enter to {otherwise})"
    number: int = click.prompt(prompt, default=0, show_default=False, type=click.IntRange(0, len(options)))
    return options[number - 1] if number else None


def edited(item: Review) -> Version | None:
    """The orders as the referee changes them, starting from the guess. None if the edit is given up."""
    version, choices = item.proposal or item.strict, item.choices or Choices([], [])
    while True:
        rows = {f"{hero}: {_deeds(version, hero)}": hero for hero in choices.heroes}
        start_over = f"Withdraw the team's earlier orders: {'yes' if version.start_over else 'no'}"
        row = choose("Change which?", [*rows, start_over], otherwise="finish")
        if row == start_over:
            version = replace(version, start_over=not version.start_over)
        elif row:
            version = _changed(version, rows[row], choices.actions)
        elif (key := ask_key({"y": "yes", "n": "no, give up the edit", "e": "edit more"}, "Confirm these?")) != "e":
            return version if key == "y" else None


def _deeds(version: Version, hero: str) -> str:
    saving = [_SAVE_XP.lower()] if hero in version.saving else []
    return "; ".join([*saving, *(_deed(order) for order in version.orders if order.hero == hero)]) or "no order"


def _deed(order: OrderLine) -> str:
    words = [order.action, order.target or "", f"to {order.to}" if order.to else ""]
    details = [each for field, each in _SWITCHES.items() if getattr(order, field)]
    return ", ".join(
        [" ".join(filter(None, words)), *details, *([f"engaging {order.engages}"] if order.engages else [])]
    )


def _changed(version: Version, hero: str, actions: Sequence[ActionChoice]) -> Version:
    offered = {_ACTIONS[each.action]: each for each in actions}
    chosen = choose(f"What does {hero} do?", [*offered, _SAVE_XP, _NOTHING])
    others = [each for each in version.saving if each != hero]
    if chosen == _NOTHING:
        return replace(version, orders=[each for each in version.orders if each.hero != hero], saving=others)
    if chosen == _SAVE_XP:
        orders = [each for each in version.orders if (each.hero, each.action) != (hero, "raise")]
        return replace(version, orders=orders, saving=[*others, hero])
    if chosen is None or (order := _order(hero, offered[chosen])) is None:
        return version
    if order.action == "raise":
        return replace(version, orders=[*version.orders, order], saving=others)
    orders = [each for each in version.orders if each.hero != hero or each.action == "raise"]
    return replace(version, orders=[*orders, order])


def _order(hero: str, choice: ActionChoice) -> OrderLine | None:
    target = choose("Which?", choice.targets) if len(choice.targets) > 1 else next(iter(choice.targets), None)
    if choice.targets and target is None:
        return None
    order = OrderLine(hero, choice.action, target)
    details = {_SWITCHES.get(field, _ENGAGE): field for field in choice.details if field != "to"}
    while details and (detail := choose("Anything more?", list(details), otherwise="go on")):
        # Foes are hidden from the players, who name them as they like.
        value = click.prompt("The foe's name") if detail == _ENGAGE else True
        order = replace(order, **{details.pop(detail): value})
    return order
