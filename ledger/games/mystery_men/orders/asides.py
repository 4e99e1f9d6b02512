"""Stretches of an order that say nothing about it, whatever words they hold."""

from collections.abc import Sequence

from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.spelling import CLOSE
from ledger.games.mystery_men.orders.terms import ASSIGNMENTS, PLAIN, SEPARATORS, SUBJECTS, Kinds, Term, at, has, merged

_ASIDE_MAY_HOLD: Kinds = PLAIN | {"unknown", "his", "him", "with", "speaker", "courtesy", "heading"}
_ENDS: Kinds = SEPARATORS | {"stop", "colon"}


def without_asides(terms: Sequence[Term], setting: Setting) -> list[Term]:
    """Folds away "looking for trouble", "with his trusty umbrella" or "sorry for the delay"."""
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        end = _end_of_aside(terms, index, setting) if _opens_an_aside(terms, index) else None
        if end is None and terms[index].kind == "courtesy" and at(terms, index + 1).kind == "preposition":
            kept.append(merged(terms[index : index + 1], "loaded"))
        else:
            kept.append(merged(terms[index:end], "filler") if end else terms[index])
        index = end or index + 1
    return kept


def _opens_an_aside(terms: Sequence[Term], index: int) -> bool:
    """An aside follows the assignment or is set off by a comma. Elsewhere it may be an unknown place."""
    term, previous, following = terms[index], at(terms, index - 1), at(terms, index + 1)
    if term.kind == "courtesy":
        return previous.kind in _ENDS
    if term.said == "to":
        opens = following.kind == "unknown" and has(terms[:index], "patrol", "pursue", "work")
    else:
        opens = term.kind == "aside" or (term.said == "with" and following.kind == "his")
    return opens and has(terms[:index], *SUBJECTS) and (previous.kind == "comma" or has(terms[:index], *ASSIGNMENTS))


def _end_of_aside(terms: Sequence[Term], start: int, setting: Setting) -> int | None:
    """It must reach the end of its clause without meeting a word that matters."""
    end = start + 1
    while at(terms, end).kind in _ASIDE_MAY_HOLD and not _is_suspect(terms[end], setting):
        end += 1
    return end if at(terms, end).kind in _ENDS else None


def _is_suspect(term: Term, setting: Setting) -> bool:
    """Whether an unknown word looks like a name, or like a misspelling of a word that matters."""
    if term.kind != "unknown":
        return False
    return term.text.istitle() or bool(term.candidates or setting.speller.suggest(term.text, CLOSE))
