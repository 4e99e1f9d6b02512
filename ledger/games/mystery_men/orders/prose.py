"""Telling orders from the prose around them. Prose is a leftover, so a wrong call here hides nothing."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from events.mystery_men.orders import Problem
from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, INERT, SEPARATORS, SUBJECTS, TARGETS, VERBS, Kinds
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, after, at, has, of_kind

_PLACES: Kinds = TARGETS | {"ambiguous", "home"}
_GAME_WORDS: Kinds = _PLACES | {"patrol", "rest", "stay", "publicity", "rating", "flag", "repeat", "xp", "keep"}
_OPENERS = INERT - {"speaker", "courtesy"} | SEPARATORS | {"doubt", "except", "send"}
CALLED_OFF = re.compile(
    r"\b(?:(?:cancel|scratch|scrap|ignore|disregard|forget|swap|reverse) (?:that|this|it|them|those|these)"
    r"|changed (?:my|our) minds?|never mind|just kidding)\b",
    re.IGNORECASE,
)
_CONDITIONS = ("if", "only if", "unless", "otherwise", "or")


def is_order(terms: Sequence[Term], setting: Setting) -> bool:
    """Whether a sentence names a hero or gives an order, however badly."""
    if has(terms, "restart") or any(_is_a_hero(terms, index) for index in range(len(terms))):
        return True
    index = next((index for index, term in enumerate(terms) if term.kind not in _OPENERS), len(terms))
    subject, verb = at(terms, index), after(terms, index, ("auxiliary", "filler", "doubt", "too"))
    about_the_game = has(terms, *_GAME_WORDS) or (has(terms, "currency") and has(terms, *VERBS))
    is_misspelt = subject.kind == "unknown" and setting.heroes_concerned([subject])
    if subject.kind in SUBJECTS | {"his", "each", "rival", "other-team"} or is_misspelt:
        may_be_chat = subject.kind in ("we", "they", "his", "each") and verb.kind not in ("pursue", "engage")
        return about_the_game or (verb.kind in VERBS | {"with"} and not may_be_chat)
    if has(terms, "everyone", "others", "patrol") and has(terms, *_PLACES) and not has(terms, "courtesy"):
        return True
    if subject.kind == "repeat" or (subject.kind == "unknown" and verb.kind in ("patrol", "rest")):
        return True
    acts = has(terms, "correction") or (has(terms, *VERBS, "flag", "repeat", "colon") and not has(terms, "courtesy"))
    return about_the_game and acts and not has(terms, "unknown", "keep")


def is_a_remark(terms: Sequence[Term], in_signature: bool) -> bool:
    """Whether a sentence that could not be read tries to order nothing. In a signature, "Highway Patrol" is a name."""
    if in_signature and not has(terms, "hero"):
        acts = any(not verb.capitalised for verb in of_kind(terms, "patrol", "pursue", "rest", "raise"))
        return not (acts and terms[0].kind in SUBJECTS | {"unknown"} and has(terms, *ASSIGNMENTS, "rating"))
    return not has(terms, *VERBS, *ASSIGNMENTS, "rating", "flag", "xp", "with", "too", "restart")


def _is_a_hero(terms: Sequence[Term], index: int) -> bool:
    """In "my baby is ill", a short name is only a word."""
    term = terms[index]
    is_common = term.short and not term.capitalised and at(terms, index - 1).kind in ("the", "adjective")
    may_be_one = term.kind == "ambiguous" and any(kind == "hero" for kind, _ in term.candidates)
    return may_be_one or (term.kind == "hero" and (not is_common or has(terms, *_GAME_WORDS, *VERBS)))


def with_afterthoughts(found: Iterable[Sentence], setting: Setting) -> list[Sentence]:
    """Joins "Unless it rains." or "Scratch that." to the order that it qualifies, which makes that a problem."""
    joined: list[Sentence] = []
    follows_an_order = False
    for sentence in found:
        ordering = is_order(sentence.terms, setting)
        if follows_an_order and not sentence.closing and (doubt := _doubt_cast(sentence, ordering)):
            terms = [*joined[-1].terms, Term("comma"), doubt, *sentence.terms]
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {sentence.text}", terms=terms)
            follows_an_order = False
        else:
            joined.append(sentence)
            follows_an_order = ordering
    return joined


def _doubt_cast(sentence: Sentence, ordering: bool) -> Term | None:
    terms = sentence.terms
    opening = after(terms, -1, ("filler", "and", "comma"))
    if sentence.ending == ":" or not terms or terms[-1].kind == "comma":
        return None
    if not ordering and CALLED_OFF.search(sentence.text):
        return Term("doubt", "afterthought", sentence.text.rstrip(".!"))
    stands_alone = opening.said == "if" and (ordering or sentence.spaced)
    return opening if opening.said in _CONDITIONS and not stands_alone and not has(terms, "speaker") else None


def is_plainly_an_order(terms: Sequence[Term], setting: Setting) -> bool:
    """It names a hero and a deed, in words of the game alone, but for a misspelt name or an unknown place."""
    names_a_hero = has(terms, "rival") or setting.heroes_concerned(terms)
    if not names_a_hero or not has(terms, *VERBS, *ASSIGNMENTS, "rating") or has(terms, "speaker", "loaded"):
        return False
    place = terms[-1] if at(terms, len(terms) - 2).kind == "patrol" else None
    unknown = of_kind(terms, "unknown")
    return all(t.capitalised and len(t.text.split()) <= 3 and (t is place or setting.candidates(t)) for t in unknown)


def withheld(problem: Problem) -> Problem:
    """The message and the hint may both quote the sentence."""
    return replace(problem, text=f"[line {problem.line}]", message="it could not be read", hint="say it more plainly")
