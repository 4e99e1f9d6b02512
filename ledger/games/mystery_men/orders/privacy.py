"""Which problems may be quoted in public. A sentence that could not be read may well be no order at all."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.mystery_men.orders import Problem
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import ASSIGNMENTS, VERBS, Term, at, has


def is_plainly_an_order(terms: Sequence[Term], setting: Setting) -> bool:
    """It names a hero and a deed, in words of the game alone, but for a misspelt name or an unknown place."""
    meanings = (kind for term in terms if term.kind == "ambiguous" for kind, _ in term.candidates)
    names_a_hero = has(terms, "rival") or "rival" in meanings or bool(setting.heroes_concerned(terms))
    if not names_a_hero or not has(terms, *VERBS, *ASSIGNMENTS, "rating") or has(terms, "speaker", "loaded"):
        return False
    unknown = (index for index, term in enumerate(terms) if term.kind == "unknown")
    return all(_is_a_name(terms, index, setting) for index in unknown)


def _is_a_name(terms: Sequence[Term], index: int, setting: Setting) -> bool:
    term = terms[index]
    is_a_place = at(terms, index - 1).kind == "patrol" and index == len(terms) - 1
    return term.capitalised and len(term.text.split()) <= 3 and (is_a_place or bool(setting.candidates(term)))


def withheld(problem: Problem) -> Problem:
    """The message and the hint may both quote the sentence."""
    return replace(problem, text=f"[line {problem.line}]", message="it could not be read", hint="say it more plainly")
