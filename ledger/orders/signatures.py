"""The foot of a mail. No line is dropped for standing there, but it takes more to be read as an order."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ledger.orders.afterthoughts import surely_changes_an_order
from ledger.orders.prose import is_order
from ledger.orders.sentences import Sentence
from ledger.orders.setting import Setting
from ledger.orders.terms import ASSIGNMENTS, SUBJECTS, VERBS, Kinds, Term, after, has, of_kind

_DEEDS: Kinds = VERBS | ASSIGNMENTS | {"rating", "flag", "with", "xp"}
_POSTSCRIPT = re.compile(r"\W*(?:p\.? ?)+s\b|\W*(?:oh|wait|actually|one more thing|edit|update)\b", re.IGNORECASE)
_LONGEST_SIGNATURE = 12


def without_signatures(found: Sequence[Sentence], setting: Setting) -> Iterator[Sentence]:
    """A signature or a disclaimer becomes a courtesy, whatever words it holds."""
    ordered: set[str] = set()
    at_the_foot = follows_an_order = False
    for number, sentence in enumerate(found):
        terms = sentence.terms
        at_the_foot = (at_the_foot or sentence.closing) and not _POSTSCRIPT.match(sentence.text)
        signed = _is_signed_by_a_hero(found, number, at_the_foot and follows_an_order, ordered)
        if signed or (at_the_foot and terms and not _still_counts(sentence, setting, follows_an_order)):
            yield replace(sentence, terms=[Term("courtesy", "", sentence.text), Term("unknown")], ending=".")
            continue
        if is_order(terms, setting.speller) or has(terms, *ASSIGNMENTS):
            at_the_foot, follows_an_order = False, follows_an_order or has(terms, *_DEEDS)
            everyone = setting.free if has(terms, "everyone", "others", "we") else ()
            ordered.update(everyone, (term.value for term in of_kind(terms, "hero")))
        yield sentence


def _is_signed_by_a_hero(found: Sequence[Sentence], number: int, at_the_foot: bool, ordered: set[str]) -> bool:
    """A name with no deed, under a farewell, or at the very end once that hero has been given orders."""
    sentence, below = found[number], found[number + 1 : number + 2]
    terms, heroes = sentence.terms, {term.value for term in of_kind(sentence.terms, "hero")}
    if len(heroes) != 1 or len(terms) > _LONGEST_SIGNATURE or sentence.ending == ":":
        return False
    if has(terms, *_DEEDS, "doubt", "correction", "too", "loaded", "there", "together", "auxiliary"):
        return False
    if any(has(each.terms, *_DEEDS) and not has(each.terms, *SUBJECTS, "unknown") for each in below):
        return False
    is_bare = all(term.kind in ("hero", "team", "comma", "the", "preposition", "courtesy") for term in terms)
    is_last = all(not each.terms or each.closing for each in below)
    stands_apart = sentence.spaced or has(terms, "courtesy")
    return at_the_foot or (is_bare and is_last and stands_apart and heroes <= ordered)


def _still_counts(sentence: Sentence, setting: Setting, follows_an_order: bool) -> bool:
    """Above the first order, "Thanks!" was no farewell, so only what reads as an order is looked at twice."""
    terms = sentence.terms
    if not follows_an_order and not is_order(terms, setting.speller):
        return True
    if has(terms, "hero", "rival", "restart", "correction") or surely_changes_an_order(sentence.text):
        return True
    if setting.heroes_concerned(terms) and has(terms, *_DEEDS):
        return True
    subject = after(terms, -1, ("filler", "and", "comma", "the"))
    if subject.kind in SUBJECTS | {"send"} and has(terms, "district", "mission", "project", "patrol", "rating"):
        return True
    if has(terms, "unknown"):
        return sentence.ending == ":"
    return has(terms, *SUBJECTS, *VERBS, "repeat", "flag", "issue", "team", "other-team") or sentence.ending == ":"
