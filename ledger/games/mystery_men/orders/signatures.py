"""The foot of a mail. No line is dropped for standing there, but it takes more to be read as an order."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ledger.games.mystery_men.orders.afterthoughts import surely_changes_an_order
from ledger.games.mystery_men.orders.lead_ins import list_heading
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import (
    ASSIGNING,
    ASSIGNMENTS,
    SUBJECTS,
    TARGETS,
    VERBS,
    Kinds,
    Term,
    after,
    has,
    of_kind,
)

_DEEDS: Kinds = VERBS | ASSIGNMENTS | {"rating", "flag", "with", "xp"}
_IN_A_NAME: Kinds = frozenset({"hero", "team", "comma", "the", "preposition", "noun", "courtesy"})
_POSTSCRIPT = re.compile(r"\W*(?:p\.? ?)+s\b|\W*(?:oh|wait|actually|one more thing|edit|update)\b", re.IGNORECASE)
_LONGEST_SIGNATURE = 12


def without_signatures(found: Sequence[Sentence], setting: Setting) -> Iterator[Sentence]:
    """A signature or a disclaimer becomes a courtesy, whatever words it holds."""
    foot = _Foot(setting)
    for number, sentence in enumerate(found):
        if foot.holds(sentence, found[number + 1 : number + 2]):
            yield replace(sentence, terms=[Term("courtesy", "", sentence.text), Term("unknown")], ending=".")
        else:
            yield sentence


class _Foot:
    """It starts under an order, at a farewell, a name or a rule. Another order or a postscript ends it."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._assigned: set[str] = set()
        self._reached = self._under_an_order = self._in_a_list = False

    def holds(self, sentence: Sentence, below: Sequence[Sentence]) -> bool:
        terms = sentence.terms
        starts = self._under_an_order and (sentence.closing or _is_a_persons_name(sentence, self._setting))
        self._reached = (self._reached or starts) and not _POSTSCRIPT.match(sentence.text)
        if self._is_signed_by_a_hero(sentence, below):
            self._reached = True
            return True
        if self._reached and terms and not _still_counts(sentence, self._setting):
            self._in_a_list = False
            return True
        self._pass(sentence)
        return False

    def _pass(self, sentence: Sentence) -> None:
        terms = sentence.terms
        self._reached = self._reached and not has(terms, *_DEEDS, "hero")
        self._under_an_order |= has(terms, "repeat") or (
            has(terms, *SUBJECTS) and (self._in_a_list or has(terms, *_DEEDS))
        )
        if not has(terms, *SUBJECTS) or has(terms, *_DEEDS):
            self._in_a_list = not has(terms, *SUBJECTS) and list_heading(sentence) is not None
        if has(terms, *ASSIGNMENTS):
            everyone = self._setting.free if has(terms, "everyone", "others", "we") else ()
            self._assigned.update(everyone, (term.value for term in of_kind(terms, "hero")))

    def _is_signed_by_a_hero(self, sentence: Sentence, below: Sequence[Sentence]) -> bool:
        """A name with no deed, under a farewell, or at the very end once that hero has an assignment."""
        terms = sentence.terms
        heroes = set(self._setting.heroes_concerned(terms[:_LONGEST_SIGNATURE]))
        if len(heroes) != 1 or len(terms) > _LONGEST_SIGNATURE or sentence.ending == ":":
            return False
        if has(terms, *_DEEDS, "doubt", "correction", "too", "loaded", "there", "together", "auxiliary", "and"):
            return False
        if (self._in_a_list and not has(terms, "courtesy")) or any(map(_needs_a_hero, below)):
            return False
        is_bare = all(term.kind in _IN_A_NAME or (term.kind == "unknown" and term.text.istitle()) for term in terms)
        is_last = all(not each.terms or each.closing or not has(each.terms, *_DEEDS, "hero") for each in below)
        return self._reached or (is_bare and is_last and heroes <= self._assigned)


def _is_a_persons_name(sentence: Sentence, setting: Setting) -> bool:
    words, terms = sentence.text.split(), sentence.terms
    is_name = not sentence.ending and len(words) <= 3 and sentence.text.istitle()
    return is_name and all(term.kind == "unknown" for term in terms) and not setting.heroes_concerned(terms)


def _needs_a_hero(sentence: Sentence) -> bool:
    terms = sentence.terms
    is_a_deed = has(terms, *VERBS) or (has(terms, *_DEEDS) and not has(terms, "unknown"))
    return is_a_deed and not has(terms, "hero", "everyone", "others", "speaker") and not sentence.closing


def _still_counts(sentence: Sentence, setting: Setting) -> bool:
    terms = sentence.terms
    if has(terms, "hero", "rival", "restart") or sentence.ending == ":" or surely_changes_an_order(sentence.text):
        return True
    if setting.heroes_concerned(terms) and has(terms, *_DEEDS):
        return True
    if sentence.text.startswith(('"', "“")):
        return False
    if not has(terms, "unknown"):
        if has(terms[1:], "doubt") and not has(terms, *ASSIGNMENTS, "rating", "flag", "correction"):
            return False
        return has(terms, *SUBJECTS, *_DEEDS, "correction", "issue", "other-team", "doubt")
    subject = after(terms, -1, ("filler", "and", "comma", "the"))
    # In "Highway Patrol, Downtown" the verb is part of a name.
    acts = subject.kind in SUBJECTS | {"send"} or any(not verb.capitalised for verb in of_kind(terms, *ASSIGNING))
    return (acts and has(terms, *TARGETS, "rating")) or has(terms[:1], "correction")
