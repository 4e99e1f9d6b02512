"""The second step of a guess: pairing heroes with deeds by where they stand in a sentence."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import ASSIGNING, DUTIES, INERT, NAMED, SEPARATORS, SUBSTANCE
from ledger.games.mystery_men.orders.terms import Term, at, before, has, of_kind, says

_PEOPLE = NAMED | {"he", "they", "who", "him", "each", "we", "team"}


class Deed(Struct):
    """Who is meant, who goes with them, who is left out, and all else that is said of them."""

    who: list[Term] = []
    company: list[Term] = []
    spared: list[Term] = []
    terms: list[Term] = []


def deeds(terms: Sequence[Term]) -> list[Deed]:
    found, listed = [Deed()], Deed()
    # The list that a bare name after a comma or an "and" goes on with: "with A and B", "Docks: A, B".
    open_list: list[Term] | None = None
    for part in _parts(terms):
        who, company = _cast(part, has(found[-1].terms, *DUTIES))
        said = [term for term in part if term.kind != "repeat" or not term.candidates]
        is_bare = bool(who) and part[-1] is who[-1] and not has(said, *SUBSTANCE)
        only_a_detail = not has(part, *DUTIES, *ASSIGNING, "rating", "keep", "too", "unknown", "with", "colon")
        if listed.who and (part[0].kind == "except" or (listed.spared and part[0].kind == "and")):
            listed.spared, who = listed.spared + who, []
        elif part[0].kind == "except" and is_bare:
            found[-1].spared += who
        elif open_list is not None and (is_bare or only_a_detail) and part[0].value != "clause":
            open_list += who
            who = []
        if is_bare:
            listed.who += who
            continue
        if listed.who and (has(who, "who") or (part[0].kind == "comma" and listed.who[-1] in found[-1].spared)):
            listed.who, who = ([], who) if has(who, "hero") else (listed.who, [])
        if who or (listed.who and has(part, *SUBSTANCE, "with")):
            is_listed = open_list is found[-1].who and not has(part, *DUTIES, "rating", "keep")
            shared = of_kind(found[-1].terms, *DUTIES) if is_listed else []
            found.append(Deed(listed.who + who, [], listed.spared, shared))
            listed, open_list = Deed(), None
        elif has(part, "correction") and has(terms[terms.index(part[0]) :], *DUTIES):
            found[-1].terms = [term for term in found[-1].terms if term.kind not in DUTIES]
        found[-1].company += company
        found[-1].terms += part
        if company or (who and has(part[: part.index(who[0])], *DUTIES)):
            open_list = found[-1].company if company else found[-1].who
    if len(found) == 1 and not found[0].spared:
        found[0].who, found[0].spared, listed = listed.who, listed.spared, Deed()
    return [deed for deed in (*found, listed) if deed.who or deed.terms]


def _parts(terms: Sequence[Term]) -> Iterator[list[Term]]:
    """The stretches between commas and "and"s. A second pair starts one too, as in "A Docks B Airport"."""
    part: list[Term] = []
    for index, term in enumerate(terms):
        paired = [each for each in part if each.kind in NAMED or (each.kind in DUTIES and not each.candidates)]
        repeats = has(paired, *NAMED) and has(paired, *DUTIES) and (term.kind in NAMED) == has(paired[:1], *NAMED)
        is_tied = before(part, len(part), INERT).kind == "with" or at(terms, index + 1).said in ("'s", "’s")
        is_a_pair = repeats and term.kind in NAMED | DUTIES and not is_tied and has(terms[index:], *DUTIES)
        opens_a_line = "\n" in term.gap and term.kind in NAMED | DUTIES and at(terms, index + 1).kind == "colon"
        opens_a_line |= "\n" in term.gap and term.kind in NAMED and has(part, "rating")
        ends_a_preface = has(part[-1:], "colon") and not has(part, *NAMED, *DUTIES, "rating", "patrol")
        if part and (term.kind in SEPARATORS | {"except"} or ends_a_preface or is_a_pair or opens_a_line):
            yield part
            part = []
        part.append(term)
    yield from [part] if part else []


def _cast(part: Sequence[Term], is_assigned: bool) -> tuple[list[Term], list[Term]]:
    """The subjects and the companions. A pronoun is a subject only where nobody is named."""
    subjects: list[Term] = []
    company: list[Term] = []
    for index, term in enumerate(part):
        previous = before(part, index, INERT).kind
        is_her = term.said == "her" and previous in ("with", "send") and not has(part[index:][:2], "flag", "unknown")
        is_us = has(part, *DUTIES - {"currency"}) and not says(part[:index], "for")
        if is_her or (term.kind in _PEOPLE and (term.kind not in ("we", "team") or is_us)):
            stands_apart = is_assigned and has(part[:index], "comma") and has(part[index:], *DUTIES)
            is_helped = term.kind == "him" and bool(subjects) and not has(part, *DUTIES, "engage", "rating")
            (company if is_helped or (previous == "with" and not stands_apart) else subjects).append(term)
    return of_kind(subjects, *NAMED) or subjects[:1], company
