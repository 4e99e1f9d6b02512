"""The sign-up form that the site's team builder writes, and that a player may fill in by hand.

Each value follows its label in square brackets, so line breaks and quote marks mean nothing. In a value, `[U+5B]`
stands for that character, and `[+]` joins the halves of a word that was too long for a line.
"""

import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from events.errors import Fault
from events.mystery_men.values import RATINGS
from ledger.files.forms import Form, plain_form, plain_key

START, END = "Sign-up form", "End of form"
# Each key of a team's file, with its label.
TEAM_LABELS = {
    "name": "Team",
    "headquarters": "Headquarters",
    "nicknames": "Nicknames",
    "flavor": "Flavour",
    "battle_cry": "Battle cry",
}
SPECIALITY_LABELS = {"strong_against": "Strong against", "weak_against": "Weak against", "degree": "Degree"}
HERO_LABELS = {
    "name": "Hero",
    **{rating: rating.title() for rating in RATINGS},
    "nicknames": "Nicknames",
    "powers": "Powers",
    "costume": "Costume",
    "battle_cry": "Battle cry",
    "flavor": "Flavour",
    "tags": "Tags",
    **SPECIALITY_LABELS,
    "secret_identity": "Secret identity",
}
LISTS = ("nicknames", "powers", "tags")

_STARTS = re.compile(r"\[ ?sign[- ]{0,2}up form ?\]", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"^[>＞|\s]+")
_LABEL = re.compile(r"\[(?!U\+[0-9A-F]{2,6}\]|\+\])([^][]{1,40})\]", re.IGNORECASE)
_ESCAPE = re.compile(r"\[\+\] ?|\[U\+([0-9A-F]{2,6})\]", re.IGNORECASE)


class SignUp(NamedTuple):
    """A form that was found. `data` has the keys of a team's file, and `faults` are those of the form itself."""

    data: dict[str, Any]
    faults: list[Fault]

    @property
    def team(self) -> str:
        return str(self.data.get("name", ""))

    def form(self, name: str, sender: str = "") -> Form:
        form = plain_form({**self.data, "email": sender or None}, name)
        for fault in self.faults:
            form.source.fault((), *fault)
        return form


def sign_up_in(text: str) -> SignUp | None:
    """The first form in a text, however it has been wrapped or quoted."""
    unwrapped = " ".join(word for line in text.splitlines() for word in _QUOTE_MARKS.sub("", line).split())
    if not (start := _STARTS.search(unwrapped)):
        return None
    team: dict[str, Any] = {}
    heroes: list[dict[str, Any]] = []
    faults = []
    for label, written in _entries(unwrapped[start.end() :]):
        if _plain(label) == _plain(END):
            break
        if _plain(label) == _plain(HERO_LABELS["name"]):
            heroes.append({})
        labels, table = (HERO_LABELS, heroes[-1]) if heroes else (TEAM_LABELS, team)
        key = next((key for key, known in labels.items() if _plain(known) == _plain(label)), None)
        if key is None:
            # What follows it may be a secret identity, so it is not taken as more of the value before.
            faults.append(Fault(f"the form has no [{label}] at that place", "keep the labels as the site gives them"))
        elif key in table:
            faults.append(Fault(f"[{label}] is given twice", "keep one of them"))
        elif written:
            items = [_unescaped(each) for each in written.split(";") if each.strip()]
            table[key] = items if key in LISTS else _unescaped(written)
    else:
        return SignUp({}, [Fault(f"the form stops before its line [{END}]", "ask for the whole form again")])
    return SignUp({**team, "heroes": [_with_speciality(hero) for hero in heroes if hero]}, faults)


def _entries(text: str) -> Iterator[tuple[str, str]]:
    pieces = _LABEL.split(text)[1:]
    return ((label.strip(), value.strip()) for label, value in zip(pieces[::2], pieces[1::2], strict=True))


def _plain(label: str) -> str:
    return plain_key(label).replace("flavour", "flavor")


def _unescaped(written: str) -> str:
    return _ESCAPE.sub(lambda found: chr(min(int(found[1], 16), sys.maxunicode)) if found[1] else "", written.strip())


def _with_speciality(hero: dict[str, Any]) -> dict[str, Any]:
    speciality = {key: hero[key] for key in SPECIALITY_LABELS if key in hero}
    rest = {key: value for key, value in hero.items() if key not in speciality}
    return {**rest, "speciality": speciality} if speciality else rest


def blank_form(heroes: int) -> str:
    ratings = [f"[{HERO_LABELS[key]}] " for key in ("name", *RATINGS, "powers", "secret_identity")]
    team = [f"[{START}]", *(f"[{label}] " for label in TEAM_LABELS.values())]
    return "\n\n".join("\n".join(lines) for lines in (team, *(ratings for _ in range(heroes)), [f"[{END}]"]))
