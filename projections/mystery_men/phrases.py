"""The game's orders, rewards and failures in plain words."""

import re
from collections.abc import Iterable

from events.mystery_men.orders import Order
from events.mystery_men.turn import Cause, Failure
from events.mystery_men.values import Clout
from projections.naming import Naming
from projections.words import agree, listed

# Each deed starts with a verb, which loses its final "s" in the plural.
_VERB_ENDING = r"s\b"
FAILURES: dict[Failure, str] = {
    "too-little-xp": "there is too little XP",
    "already-there": "the rating is that high already",
    "rating-limit": "the rating would pass its limit",
    "captive": "the hero is a captive",
    "no-such-hero": "the hero is not on the team",
    "no-such-target": "it is not on offer this issue",
    "no-such-foe": "no such foe is there, so the hero fights whoever is",
    "no-fortune": "there is no Fortune for tipsters, so the patrol goes without",
    "no-luck": "there is no Luck to spend, so the hero takes the usual turn",
    "no-project": "the mission needs a project that no team in the party has finished",
}
_CAUSES: dict[Cause, tuple[str, str]] = {
    "opening": ("opening balance", ""),
    "edit": ("team edit", ""),
    "ruling": ("ruling", ""),
    "tipsters": ("tipsters in ", "patrol"),
    "luck-spent": ("spent to be first at ", "mission"),
    "patrol": ("crime thwarted in ", "patrol"),
    "mission": ("mission won: ", "mission"),
    "mission-lost": ("mission that nobody won: ", "mission"),
    "project": ("project won: ", "project"),
    "publicity": ("publicity", ""),
    "event": ("random event", ""),
    "season": ("new season", ""),
}


def cause_in_words(cause: Cause, subject: str, name: Naming) -> str:
    words, action = _CAUSES[cause]
    return words + name.place(action, subject) if action else words


def reward_in_words(reward: Clout) -> str:
    return ", ".join(f"+{amount} {currency.title()}" for currency, amount in reward.amounts().items())


def order_in_words(order: Order, name: Naming) -> str:
    """What the hero does, without the hero's name."""
    target = name.place(order.action, order.target)
    doing = {
        "raise": f"raises {target}" + (" by one" if order.to is None else f" to {order.to}"),
        "patrol": f"patrols {target}{' alone' if order.alone else ''}",
        "mission": f"takes the mission {target}",
        "project": f"works on the project {target}",
        "publicity": f"works on the team's {target}",
        "rest": "rests",
    }[order.action]
    manner = (
        (order.tipsters, "paying tipsters 1 Fortune"),
        (order.racing, "racing to be first"),
        (order.spends_luck, "spending 1 Luck to go first"),
        (order.engages, f"engaging {order.engages}"),
        (order.ignores_life, "ignoring private life"),
    )
    return ", ".join([doing, *(words for wanted, words in manner if wanted)])


def orders_in_words(orders: Iterable[Order], name: Naming) -> str:
    by_deed: dict[str, list[str]] = {}
    for order in orders:
        by_deed.setdefault(order_in_words(order, name), []).append(name(order.hero))
    return "; ".join(
        f"{listed(heroes)} {agree(heroes, deed, re.sub(_VERB_ENDING, '', deed, count=1))}"
        for deed, heroes in by_deed.items()
    )
