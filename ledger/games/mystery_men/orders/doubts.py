"""The words that make a sentence something other than a plain order."""

from collections.abc import Sequence

from ledger.games.mystery_men.orders.kinds import SUBJECTS, TARGETS, VERBS, Kind
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, means, merged

_TIME = "issue|issues|turn|time|week|round|month|season|fortnight"
_OPENINGS = ("stop", "comma", "and", "except")

DOUBT_WORDS: dict[tuple[Kind, str], str] = {
    ("doubt", "negation"): """not, no, never, nobody, no one, cannot, dont, doesnt, wont, cant, without, avoid*, skip*,
        cancel*, stay*|keep* away|out|off, give* up""",
    ("doubt", "condition"): "if, only if, unless, when, until, provided, assuming, otherwise, in case, whether",
    ("doubt", "choice"): "or, either, whichever, one|two|any of",
    ("doubt", "guess"): "maybe, perhaps, possibly, probably, might, may, could, can, would",
    ("doubt", "past"): f"""last|previous {_TIME}, previously, was, were, had, used to, defeated, beaten, captured,
        caught, arrested, earned, gained, rescued, saved, freed, stopped, foiled, thwarted""",
    ("doubt", "future"): f"next {_TIME}, later",
    # These can never pass as colour, which would play the sentence and so make it public.
    ("loaded", ""): """off, out, away, near, nearby, outside, next, other, after, before, apart, split*, own, first,
        last, only, more, respectively, leave*, swap*, because, since, though, money, family, job, wife, husband,
        personal, private, life, friend, friends, partner, teammate, teammates, all his|her|their|the xp|experience,
        his|her team|gang|crew|squad|group""",
}

_COMPLAINTS = {
    "negation": ('"{}" says what not to do', "say only what the hero does, such as rest or patrol elsewhere"),
    "condition": ('"{}" sets a condition', 'give one plain order, and put the condition on a "Note:" line'),
    "choice": ('"{}" leaves a choice open', "choose one, and name it"),
    "guess": ('"{}" leaves it open whether this is an order', "say what the hero does"),
    "past": ('"{}" reads as a report of an earlier turn', "say what the hero does in this issue"),
    "future": ('"{}" reads as a plan for a later turn', "say what the hero does in this issue"),
    "afterthought": ('"{}" may take this order back', "give the order again as you mean it"),
    "struck": ("this is struck out", "delete it, or write it again plainly"),
    "question": ("this reads as a question", 'give a plain order, and ask on a "Note:" line'),
}


def complaint(doubt: Term) -> Unclear:
    message, hint = _COMPLAINTS[doubt.value]
    return Unclear(message.format(doubt.text), hint)


def mistimed(issue: int, meant: int) -> Term:
    return Term("doubt", "past" if issue < meant else "future", f"issue {issue}")


def first_doubt(terms: Sequence[Term]) -> Term | None:
    """The first word that casts doubt, alone or by where it stands. A question mark outranks the rest."""
    if any(term.struck for term in terms):
        return Term("doubt", "struck")
    if terms and terms[-1].kind == "doubt" and "?" in terms[-1].text:
        return Term("doubt", "question")
    for index, term in enumerate(terms):
        if term.kind == "doubt":
            return term
        if doubt := _doubt_from_position(terms, index):
            return Term("doubt", doubt, merged(terms[index : index + 2], "doubt").text)
    return None


def _doubt_from_position(terms: Sequence[Term], index: int) -> str | None:
    """As in "stops patrolling", "has patrolled", "should it rain" and "will Spleen patrol"."""
    term, following = terms[index], at(terms, index + 1)
    if term.kind == "pursue" and term.said.startswith("stop") and following.said.endswith("ing"):
        return "negation" if following.kind in VERBS | {"flag", "with"} else None
    if term.value == "retraction":
        opens_afresh = not has(terms[:index], *SUBJECTS) and following.kind in ("comma", "colon")
        return None if opens_afresh and not term.said.endswith("this") else "negation"
    if term.said in ("has", "have", "'ve", "’ve"):
        return "past" if after(terms, index, ("filler", "unknown")).kind in VERBS | {"flag"} else None
    opens = term.kind == "auxiliary" and before(terms, index, ("filler", "courtesy")).kind in _OPENINGS
    if term.said == "should" and (following.kind in SUBJECTS | {"the", "there"} or following.said == "it"):
        return "condition"
    return "question" if opens and term.said not in ("get", "keep") and after(terms, index).kind in SUBJECTS else None


def without_contrasts(terms: Sequence[Term]) -> list[Term]:
    """Drops ", not Downtown" and "instead of Downtown" from the end of an order for somewhere else."""
    for index, term in enumerate(terms):
        negated = term.said in ("not", "but not") and at(terms, index - 1).kind in ("comma", "and")
        rest = [t for t in terms[index + 1 :] if t.kind not in ("the", "preposition", "patrol", "courtesy")]
        is_contrast = (negated or term.kind == "instead-of") and len(rest) == 1 and rest[0].kind in TARGETS
        if is_contrast and has(terms[:index], *TARGETS, "rest") and not means(terms[:index], rest[0].value):
            return list(terms[:index])
    return list(terms)
