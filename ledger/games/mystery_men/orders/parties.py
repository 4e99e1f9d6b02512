"""Who is meant: lists of heroes, pronouns, "everyone" and "everyone else"."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, SEPARATORS, SUBJECTS, VERBS
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, merged, of_kind

NAME_THE_HERO = "name the hero"


class Referents(Struct, frozen=True):
    """The heroes of the sentence before, and those whom "everyone else" means, once that is known."""

    recent: tuple[str, ...] = ()
    others: tuple[str, ...] | None = None


def party(terms: Sequence[Term], heroes: Sequence[str], value: str = "") -> Term:
    """The `value` of a party is "group" if its heroes were not named one by one."""
    return replace(merged(terms, "party", value), heroes=tuple(dict.fromkeys(heroes)))


def with_parties(terms: Sequence[Term], setting: Setting, referents: Referents) -> list[Term]:
    found: list[Term] = []
    for index, term in enumerate(terms):
        is_for_us = before(terms, index).said in ("for", "of") and has(terms, "hero")
        if term.kind in ("we", "team") and (is_for_us or after(terms, index, ("auxiliary", "filler")).kind == "send"):
            found.append(replace(term, kind="filler"))
        elif term.kind in ("everyone", "we", "team") or (term.said == "all" and before(terms, index).kind == "stop"):
            found.append(party([term], setting.free, "group"))
        elif term.kind == "others":
            found.append(party([term], _others(terms[index:], setting, referents.others), "group"))
        elif _is_a_pronoun(terms, index, found):
            found.append(party([term], _antecedent(term, found, referents), "pronoun"))
        else:
            found.append(party([term], [term.value]) if term.kind == "hero" else term)
    return _with_exceptions(_with_lists(found))


def _others(terms: Sequence[Term], setting: Setting, others: tuple[str, ...] | None) -> tuple[str, ...]:
    """Those with no assignment. That is no guide if nobody has one, or if XP is being spent."""
    if others == tuple(setting.heroes) or has(terms, "rating"):
        raise Unclear(f'cannot tell whom "{terms[0].text}" leaves out', 'name the heroes, or say "everyone"')
    if others is not None and terms[0].value and int(terms[0].value) != len(others):
        raise Unclear(f'"{terms[0].text}" does not fit the {len(others)} left without orders', "name the heroes")
    return others or ()


def _is_a_pronoun(terms: Sequence[Term], index: int, earlier: Sequence[Term]) -> bool:
    term, previous, following = terms[index], at(terms, index - 1), at(terms, index + 1)
    is_owning = following.kind in ("rating", "noun", "flag", "adjective", "xp")
    if term.kind == "him" or (term.said == "her" and not is_owning):
        return previous.kind in ("with", "send") or previous.said == "have"
    if term.kind == "each":
        # "Both" may sum up, as in "A patrols Downtown and B the Docks, both alone".
        sums_up = previous.kind in SEPARATORS and len(of_kind(earlier, *ASSIGNMENTS)) > 1
        return sums_up or (not has(earlier, "party") and following.kind != "hero")
    stands_alone = term.kind == "his" and not has(terms, *SUBJECTS) and not has(earlier, "party")
    return stands_alone or term.kind in ("he", "they", "who")


def _antecedent(term: Term, earlier: Sequence[Term], referents: Referents) -> Sequence[str]:
    parties = of_kind(_with_lists(earlier), "party")
    if term.kind == "who" and before(earlier, len(earlier), ("comma",)).kind == "party":
        return parties[-1].heroes
    parties = parties[:-1] if has(earlier[-1:], "with") else parties
    heroes = list(dict.fromkeys(hero for found in parties for hero in found.heroes)) or referents.recent
    is_too_many = (term.kind == "he" or term.value == "one") and len(heroes) > 1
    may_be_fewer = len(parties) > 1 and 1 < len(parties[-1].heroes) < len(heroes) and term.kind != "each"
    if term.kind == "who" or len(heroes) < (2 if term.kind == "each" else 1) or is_too_many or may_be_fewer:
        raise Unclear(f'cannot tell whom "{term.text}" means', NAME_THE_HERO)
    return heroes


def _with_lists(terms: Sequence[Term]) -> list[Term]:
    """Joins "A, B and the C" into one party."""
    kept: list[Term] = []
    for index, term in enumerate(terms):
        start = len(kept) - 1
        while at(kept, start).kind in ("the", "adjective", "and", "comma") and at(kept, start).value != "clause":
            start -= 1
        is_listed = term.kind == at(kept, start).kind == "party" and has(kept[start:], *SEPARATORS)
        if not is_listed or term.said == "who" or _starts_a_clause(kept, start, terms, index):
            kept.append(term)
        else:
            group = "group" if "group" in (kept[start].value, term.value) else ""
            kept[start:] = [party([*kept[start:], term], kept[start].heroes + term.heroes, group)]
    return kept


def _starts_a_clause(kept: Sequence[Term], start: int, terms: Sequence[Term], index: int) -> bool:
    """In "A patrols Downtown with B and C rests", C is no companion."""
    previous = before(kept, start)
    is_linked = previous.kind in ("with", "except", "colon") or previous.said == "for"
    follows_its_order = is_linked and has(kept[:start], *ASSIGNMENTS)
    if not follows_its_order and previous.kind != "with":
        return False
    verb = after(terms, index, ("filler", "adjective", "too"))
    if len(of_kind(kept[start:], *SEPARATORS)) > 1 and kept[start].text.count(",") == 0 and follows_its_order:
        return True
    if follows_its_order:
        acts = verb.kind in VERBS | {"auxiliary", "colon"} and not verb.said.endswith("ing")
        return acts and _acts_alone(kept[start:], verb, previous.kind == "except")
    return verb.kind == "auxiliary" or (verb.kind in VERBS and verb.said.split()[0].endswith("s"))


def _acts_alone(earlier: Sequence[Term], verb: Term, is_exception: bool) -> bool:
    """Whether the verb is only the last hero's. In "but A and B rest" it is not; in "except A, B rests" it is."""
    is_list, is_singular = has(earlier, "and"), verb.said.split()[0].endswith("s")
    if is_exception and is_list and not is_singular and verb.kind != "colon":
        return False
    may_be_shared = is_list and not is_singular and verb.kind in VERBS
    is_doubtful_exception = is_exception and (is_list or not is_singular)
    if may_be_shared or is_doubtful_exception or len(earlier[0].heroes) > 1:
        raise Unclear("cannot tell where one order ends and the next begins", "give each its own sentence")
    return True


def _with_exceptions(terms: Sequence[Term]) -> list[Term]:
    """Makes one party of "everyone except A"."""
    kept: list[Term] = []
    for term in terms:
        marks = [i for i in range(max(len(kept) - 4, 0), len(kept)) if kept[i].kind not in ("the", "comma")][-2:]
        pattern = [(kept[i].kind, kept[i].value == "group") for i in marks]
        if term.kind == "party" and pattern == [("party", True), ("except", False)]:
            left = [hero for hero in kept[marks[0]].heroes if hero not in term.heroes]
            kept[marks[0] :] = [party([*kept[marks[0] :], term], left, "group")]
        else:
            kept.append(term)
    return kept
