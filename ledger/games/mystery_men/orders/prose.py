"""Telling orders from the prose around them."""

from collections.abc import Iterable, Sequence

from ledger.games.mystery_men.orders.afterthoughts import may_change_an_order
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.spelling import CLOSE, Speller
from ledger.games.mystery_men.orders.terms import (
    ASSIGNING,
    INERT,
    SEPARATORS,
    TARGETS,
    VERBS,
    Kinds,
    Term,
    after,
    at,
    has,
)

_PLACES: Kinds = TARGETS | {"ambiguous", "home"}
_GAME_WORDS: Kinds = _PLACES | {"patrol", "rest", "stay", "publicity", "rating", "flag", "repeat", "xp"}
_OPENERS: Kinds = INERT - {"speaker", "courtesy"} | SEPARATORS | {"doubt", "except", "send"}
_QUALIFIERS = ("or", "unless", "otherwise", "only if", "provided", "except", "alternatively", "failing that")


def is_order(terms: Sequence[Term], speller: Speller) -> bool:
    """Whether a sentence names a hero or gives an order, however badly."""
    if _names_a_hero(terms) or has(terms, "restart") or _repeats(terms):
        return True
    subject = next((index for index, term in enumerate(terms) if term.kind not in _OPENERS), len(terms))
    return _has_a_subject(terms, subject, speller) or _lacks_only_a_hero(terms)


def goes_on_about_heroes(terms: Sequence[Term]) -> bool:
    """Straight after an order, a pronoun names its heroes, and a detail is meant for them."""
    subject = after(terms, -1, _OPENERS)
    return subject.kind in ("he", "they") or (has(terms, "flag") and not has(terms, "courtesy"))


def _names_a_hero(terms: Sequence[Term]) -> bool:
    """In "my baby is ill", a short name is only a word."""
    for index, term in enumerate(terms):
        common = term.short and not term.capitalised and at(terms, index - 1).kind in ("the", "adjective")
        if term.kind == "hero" and (not common or has(terms, *_GAME_WORDS, *VERBS)):
            return True
        if term.kind == "ambiguous" and any(kind == "hero" for kind, _ in term.candidates):
            return True
    return False


def _repeats(terms: Sequence[Term]) -> bool:
    return any(term.kind == "repeat" and not term.said.startswith("as ") for term in terms) and not (
        has(terms, "unknown") and all(term.value == "vague" for term in terms if term.kind == "repeat")
    )


def _has_a_subject(terms: Sequence[Term], index: int, speller: Speller) -> bool:
    subject, verb = at(terms, index), after(terms, index, ("auxiliary", "filler", "doubt", "too"))
    about_the_game = has(terms, *_GAME_WORDS) or (has(terms, "currency") and has(terms, *VERBS))
    if subject.kind in ("he", "they", "his", "each", "everyone", "others"):
        acts = verb.kind in ASSIGNING | {"with", "raise", "spend"} and (
            subject.kind == "he" or not has(terms, "unknown")
        )
        return about_the_game or acts or (subject.kind == "he" and has(terms, "doubt"))
    if subject.kind in ("we", "team", "rival", "other-team"):
        signature = subject.kind.endswith("team") and not has(terms, *VERBS, "flag", "unknown", "each")
        acts = verb.kind in VERBS or has(terms, *_PLACES, "rating", "repeat") or not has(terms, "unknown")
        return about_the_game and acts and not signature and not has(terms, "courtesy")
    if subject.kind != "unknown":
        return False
    if _resembles_a_hero(subject, speller):
        return about_the_game or has(terms, *VERBS, "with") or len(terms) == 1
    listed = verb.kind == "colon" and after(terms, index + 1).kind in _PLACES | {"rest"}
    return verb.kind in ("patrol", "rest", "stay") or (listed and not has(terms[index + 1 :], "unknown"))


def _resembles_a_hero(term: Term, speller: Speller) -> bool:
    near = speller.suggest(term.text) if term.capitalised else speller.suggest(term.text, CLOSE)
    return any(kind == "hero" for kind, _ in term.candidates) or bool(near and near[0] == "hero")


def _lacks_only_a_hero(terms: Sequence[Term]) -> bool:
    if has(terms, "rating") and has(terms, "raise", "xp"):
        return has(terms, "xp") or not has(terms, "unknown") or has(terms[:1], "unknown", "raise")
    if has(terms, "everyone", "others", "rival") and has(terms, *_PLACES, "patrol") and not has(terms, "courtesy"):
        return True
    if not has(terms, *_PLACES):
        understood = not has(terms, "unknown", "speaker", "courtesy", "loaded")
        return understood and (has(terms, "flag", "rest") or (has(terms, "currency") and has(terms, *VERBS)))
    if has(terms, "patrol"):
        return not (has(terms, "courtesy") and has(terms, "unknown"))
    if has(terms, "correction") or (has(terms[:2], *_PLACES) and has(terms[1:3], "colon")):
        return True
    place = next(index for index, term in enumerate(terms) if term.kind in _PLACES)
    return (has(terms[:place], *ASSIGNING, "send") or has(terms, "flag")) and not has(terms, "speaker", "courtesy")


def with_afterthoughts(found: Iterable[Sentence], speller: Speller) -> list[Sentence]:
    """Joins "Unless it rains." or "Scratch that." to the order that it qualifies."""
    joined: list[Sentence] = []
    follows_an_order = False
    for sentence in found:
        ordering = is_order(sentence.terms, speller)
        if follows_an_order and _qualifies(sentence, ordering):
            joined[-1].text += f" {sentence.text}"
            joined[-1].terms += [Term("comma"), *map(_as_doubt, sentence.terms)]
            joined[-1].ending = sentence.ending
        elif follows_an_order and _points_back(sentence, joined[-1]):
            joined[-1].text += f" {sentence.text}"
            joined[-1].terms += [Term("comma"), Term("doubt", "condition", sentence.text.rstrip(".!"))]
        else:
            joined.append(sentence)
            follows_an_order = ordering
    return joined


def _points_back(sentence: Sentence, order: Sentence) -> bool:
    """After an order for one hero, "both" and "each" reach further back than can be known."""
    terms = sentence.terms
    if any(term.kind == "hero" and term.capitalised for term in terms):
        return False
    plural = at(terms, 0).said in ("both", "each") or at(terms, 1).said in ("both", "each")
    heroes = {term.value for term in order.terms if term.kind == "hero"}
    single = len(heroes) == 1 and not has(order.terms, "everyone", "others", "we", "they")
    return (plural and single and has(terms, "flag")) or may_change_an_order(sentence.text)


def _as_doubt(term: Term) -> Term:
    return Term("doubt", "negation", term.text) if term.value == "retraction" else term


def _qualifies(sentence: Sentence, ordering: bool) -> bool:
    terms = sentence.terms
    opening = after(terms, -1, ("filler", "and", "comma"))
    if opening.said in _QUALIFIERS and not has(terms, "speaker"):
        return True
    if ordering or sentence.ending == ":":
        return False
    if any(term.value == "retraction" for term in terms):
        return not has(terms, "unknown") or not sentence.spaced
    doubts = {term.value for term in terms if term.kind == "doubt"}
    if sentence.spaced or has(terms, "courtesy", "xp") or any(term.value == "you" for term in terms):
        return False
    bare = not has(terms, "unknown", "heading") and bool(doubts - {"question"})
    return bare or ("condition" in doubts and terms[-1].kind != "comma")
