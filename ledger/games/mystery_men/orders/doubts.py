"""The words that make a sentence something other than a plain order."""

from collections.abc import Sequence

from ledger.games.mystery_men.orders.terms import (
    SUBJECTS,
    TARGETS,
    VERBS,
    Kind,
    Term,
    Unclear,
    after,
    at,
    before,
    has,
    merged,
)

_TIME = "issue|issues|turn|time|week|round|month|season|fortnight"

DOUBT_WORDS: dict[tuple[Kind, str], str] = {
    ("doubt", "negation"): """not, no, never, nor, neither, none, nobody, no one, nothing, nowhere, cannot,
        dont, doesnt, wont, cant, shouldnt, isnt, arent, didnt, mustnt, wouldnt, without, avoid*, refuse*,
        skip*, cancel*, cancelled, quit*, cease*, abandon*, decline*, forbid*, forbidden, fail*, hardly,
        barely, scarcely, rarely, seldom, non, unable, withdraw*, stay*|keep*|steer* away|out|off|clear,
        give* up, anywhere|anything|anyone|everywhere but|except, just? kidding|joking, pretend*, rejected,
        mistakenly, wrongly, falsely, accidentally, erroneously, incorrectly""",
    ("doubt", "condition"): """if, unless, when, whenever, until, till, provided, providing, assuming, assume,
        suppose, supposing, otherwise, else, in case, in the event, as|so long as, depending, depends,
        whether, on condition, permitting, failing that, subject to, contingent, pending, lest, as soon as,
        only if, as|where needed|necessary|required|possible, fallback, conditionally, barring""",
    ("doubt", "choice"): """or, either, whichever, wherever, whatever, alternatively, alternative, option,
        plan b, one|two|any of, someone, somebody, anyone, somewhere, anywhere, your choice|call,
        you decide""",
    ("doubt", "guess"): """maybe, perhaps, possibly, probably, might, may, could, can, would, consider*,
        think* about|of, wonder*, unsure, tempted, ideally, preferably, hypothetically, tentatively, likely,
        unlikely, supposedly, allegedly, apparently, potentially, optionally, presumably, draft, ideas,
        for example, example, e g, almost, nearly, reportedly, ostensibly, seemingly, nominally,
        theoretically, conceivably, provisionally, occasionally, arguably""",
    ("doubt", "past"): f"""last|previous|prior {_TIME}, last night, previously, formerly, earlier, yesterday,
        ago, already, recently, lately, originally, initially, used to, was, were, had, been, wrote, said,
        should|would|could|must have, old|previous|last orders, recap, usually, normally, so far, happened,
        original|forwarded message, defeated, beaten, captured, caught, arrested, earned, gained, rescued,
        saved, freed, stopped, foiled, thwarted, finished, completed, won, lost""",
    ("doubt", "future"): f"""next|future|later|another {_TIME}, the following issue|turn, later, eventually,
        someday, one|some day, afterwards, in the? future, from now on, every issue|turn, subsequently""",
    ("doubt", "question"): "tell me|us, why, how, what, which, where",
    ("loaded", ""): """off, out, away, near, nearby, outside, beyond, past, opposite, beside, between, next,
        other, another, after, before, apart, separate, split*, own, lone, first, last, half, part, partly,
        only, less, more, most, max, maximum, twice as, double, respectively, alternately, lower*, reduce*,
        drop*, leave*, left, ignore*, neglect*, disregard*, forget*, bribe*, money, cash, wallet, contacts,
        sources, family, job, wife, husband, aunt, personal, private, life, lives, ahead, rival, rivals,
        compete*, hog*, rush*, hurry*, wait*, swap*, replace*, ex, former, wrong, because, since, though,
        although, however, yet, all his|her|their|the xp|experience, solitarily, competitively, teammate,
        teammates, team mates|mate, his|her team|gang|crew|squad|group, friend, friends, pals, buddies,
        comrades, allies, colleagues, partner, partners, companions, partially, mostly, mainly, solely,
        singularly, severally, shortly, exception, proviso, permission, approval, consent, savings, funds""",
}

_COMPLAINTS = {
    "negation": ('"{}" says what not to do', "say only what the hero does, such as rest or patrol elsewhere"),
    "condition": ('"{}" sets a condition', 'give one plain order, and put the condition on a "Note:" line'),
    "choice": ('"{}" leaves a choice open', "choose one, and name it"),
    "guess": ('"{}" leaves it open whether this is an order', "say what the hero does"),
    "past": ('"{}" reads as a report of an earlier turn', "say what the hero does in this issue"),
    "future": ('"{}" reads as a plan for a later turn', "say what the hero does in this issue"),
    "question": ("this reads as a question", 'give a plain order, and ask on a "Note:" line'),
}


def complaint(doubt: Term) -> Unclear:
    message, hint = _COMPLAINTS[doubt.value]
    return Unclear(message.format(doubt.text), hint)


def mistimed(issue: int, meant: int) -> Term:
    return Term("doubt", "past" if issue < meant else "future", f"issue {issue}")


def first_doubt(terms: Sequence[Term]) -> Term | None:
    """The first word that casts doubt, alone or by where it stands. A question mark outranks the rest."""
    if terms and "?" in terms[-1].text:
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
    if term.kind != "auxiliary":
        return None
    if term.said in ("has", "have", "'ve", "’ve"):
        return "past" if after(terms, index, ("filler", "unknown")).kind in VERBS | {"flag"} else None
    opens = before(terms, index, ("filler", "courtesy")).kind in ("stop", "comma", "and", "except")
    if term.said == "should" and (following.kind in SUBJECTS | {"the", "there"} or following.said == "it"):
        return "condition"
    return "question" if opens and term.said not in ("get", "keep") and after(terms, index).kind in SUBJECTS else None


def without_contrasts(terms: Sequence[Term]) -> list[Term]:
    """Drops ", not Downtown" and "instead of Downtown" from the end of an order for somewhere else."""
    for index, term in enumerate(terms):
        negated = term.said in ("not", "but not") and at(terms, index - 1).kind in ("comma", "and")
        rest = [t for t in terms[index + 1 :] if t.kind not in ("the", "preposition", "patrol", "courtesy")]
        if (negated or term.kind == "instead-of") and len(rest) == 1 and rest[0].kind in TARGETS:
            earlier = terms[:index]
            if has(earlier, *TARGETS, "rest") and all(t.value != rest[0].value for t in earlier):
                return list(earlier)
    return list(terms)
