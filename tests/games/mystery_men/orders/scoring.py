"""Scores the reader on a file of labelled messages: python -m tests.games.mystery_men.orders.scoring FILE [-v]"""

import re
import sys
from collections import Counter
from pathlib import Path

from events.errors import LedgerError
from events.mystery_men.orders import Order
from tests.games.mystery_men.orders.table import read, sample_state

TEAM = "amazing-amazers"
PLAYED, PROPOSED, ASKED, SURE_AND_WRONG = "played rightly", "right proposal", "no or wrong proposal", "sure and wrong"
UNCLEAR = "unclear, and not sure"
FLAGS = {"alone": "alone", "tip": "tipsters", "rac": "racing", "luck": "spends_luck", "life": "ignores_life"}


def amazers_state(issue=1):
    state = sample_state(xp=60, issue=issue)
    blazes, avalancheer, wolfgirl, nino = (hero_of(state, letter) for letter in "BAWN")
    state.mystery_men.teams[TEAM].last_orders = (
        Order(blazes, "patrol", "cathedral-heights"),
        Order(avalancheer, "project", "moon-rocket"),
        Order(wolfgirl, "patrol", "shadow-hill"),
        Order(nino, "patrol", "burns-industrial-park"),
    )
    return state


def hero_of(state, letter):
    name = {"B": "Blazes", "A": "Avalancheer", "W": "Wolfgirl", "N": "Niño"}[letter]
    return next(hero.id for hero in state.mystery_men.members(TEAM) if name in hero.name)


def labelled(path):
    lines = (line for line in Path(path).read_text("utf-8").splitlines() if line.strip() and line[0] != "#")
    return [
        (text.strip().replace("\\n", "\n"), label.split()) for text, _, label in (x.rpartition("=>") for x in lines)
    ]


def matches(state, orders, labels):
    return len(orders) == len(labels) and all(any(_is(state, order, label) for order in orders) for label in labels)


def _is(state, order, label):
    """A label is such as "B:Docks+alone", "W:Pirates+vs=Codfish", "A:same" or "N^wits=4"."""
    if order.hero != hero_of(state, label[0]) or (order.action == "raise") != (label[1] == "^"):
        return False
    if order.action == "raise":
        to = order.to or state.mystery_men.heroes[order.hero].ratings.of(order.target) + 1
        return label[2:] == f"{order.target}={to}"
    duty, *details = label[2:].lower().split("+")
    if duty == "same":
        duty = next(each.target for each in state.mystery_men.teams[TEAM].last_orders if each.hero == order.hero)
    foe = next((detail[3:] for detail in details if detail.startswith("vs=")), "")
    has_flags = all(getattr(order, flag) == any(d.startswith(key) for d in details) for key, flag in FLAGS.items())
    has_foe = foe in order.engages.lower() and bool(foe) == bool(order.engages)
    return duty in f"{order.action} {order.target}" and has_flags and has_foe


def score(text, labels):
    """A message is played rightly if its strict reading is right and has no problem, sure or not."""
    issue = re.search(r"issue #?(\d+)", text, re.IGNORECASE)
    state = amazers_state(int(issue[1]) if issue else 1)
    try:
        reading = read(text, state, TEAM)
    except LedgerError:
        return ASKED, None
    if any("?" in label for label in labels):
        return (SURE_AND_WRONG if reading.is_sure else UNCLEAR), reading
    if matches(state, reading.orders, labels) and not reading.problems:
        return PLAYED, reading
    if reading.is_sure:
        return SURE_AND_WRONG, reading
    is_right = matches(state, reading.guess.orders, labels) if reading.guess else not labels and not reading.orders
    return (PROPOSED if is_right else ASKED), reading


if __name__ == "__main__":
    scored = [(text, labels, *score(text, labels)) for text, labels in labelled(sys.argv[1])]
    sys.stdout.write(f"{dict(Counter(verdict for _, _, verdict, _ in scored))}\n")
    sys.stdout.write(f"sure: {sum(bool(reading and reading.is_sure) for *_, reading in scored)}\n")
    for text, labels, verdict, reading in scored if "-v" in sys.argv else ():
        if verdict in (ASKED, SURE_AND_WRONG):
            sys.stdout.write(f"{verdict}: {text!r} => {' '.join(labels)}\n  {reading and reading.guess}\n")
