"""The numbers of Mystery Men, as a file or a command gives them."""

import re
from fractions import Fraction

from events import limits
from events.errors import LedgerError
from events.mystery_men.values import CURRENCIES, RATINGS, Clout, Currency, Ratings, Speciality
from ledger.files.forms import Form, as_amount, as_name, as_number


def as_xp(value: object) -> Fraction:
    """Reads XP: a whole number, a decimal, or a fraction such as 7/3."""
    text = str(value).strip().replace(" / ", "/")
    if not re.fullmatch(r"[-+]?[0-9]{1,30}(/[1-9][0-9]{0,29}|\.[0-9]{1,6})?", text):
        raise LedgerError(f'cannot read "{text:.80}" as XP', 'give a number, or a fraction such as "7/3"')
    if abs(Fraction(text)) > limits.AMOUNT:
        raise LedgerError(f"the XP is past the limit of {limits.AMOUNT:,}", "give less")
    return Fraction(text)


def read_ratings(form: Form) -> Ratings | None:
    scores = [form.get(name, as_number(int(name == "power"), limits.RATING), required=True) for name in RATINGS]
    known = [score for score in scores if score is not None]
    return Ratings(*known) if len(known) == len(RATINGS) else None


def as_ratings(written: str) -> Ratings:
    """Reads ratings written as Power/Speed, or as all four. Wits and Focus play no part in a fight."""
    parts = written.split("/")
    if len(parts) not in (2, 4):
        raise LedgerError(f'cannot read the ratings "{written:.80}"', "write Power/Speed, such as 5/2")
    scores = [as_number(int(not index), limits.RATING)(part) for index, part in enumerate(parts)]
    return Ratings(*[*scores, 0, 0][:4])


def read_speciality(fighter: Form) -> Speciality | None:
    if not (form := fighter.table("speciality", also="specialty")):
        return None
    strong, weak = (form.get(key, as_name, required=True) for key in ("strong_against", "weak_against"))
    degree = form.get("degree", as_number(1, 2), required=True)
    form.finish()
    return Speciality(strong, weak, degree) if strong and weak and degree else None


def read_balances(form: Form) -> dict[Currency, int]:
    return {name: amount for name in CURRENCIES if (amount := form.get(name, as_amount)) is not None}


def read_reward(form: Form) -> Clout:
    balances = read_balances(form)
    return Clout(*(balances.get(name, 0) for name in CURRENCIES))
