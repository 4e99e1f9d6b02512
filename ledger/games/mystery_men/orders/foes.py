"""The foe whom a hero picks out. Foes are hidden while orders are read, so any name will do."""

from collections.abc import Sequence

from events.limits import NAME_LENGTH
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.spelling import CLOSE
from ledger.games.mystery_men.orders.terms import TARGETS, Term, at, has, merged, of_kind


def with_foes(terms: Sequence[Term], setting: Setting) -> list[Term]:
    """Makes one term of "engages Captain Codfish"."""
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        start = index + 1 + (at(terms, index + 1).kind == "the")
        end = _end_of_name(terms, start) if terms[index].kind == "engage" else start
        if end > start and _is_a_foe(terms, index, terms[start:end], setting):
            name = merged(terms[start:end], "foe").text
            kept.append(merged(terms[index:end], "foe", name))
            index = end + (at(terms, end).said in ("first", "himself", "herself", "personally"))
        else:
            kept.append(terms[index])
            index += 1
    return kept


def _end_of_name(terms: Sequence[Term], start: int) -> int:
    end = start
    while _may_be_in_a_name(at(terms, end), at(terms, end + 1), first=end == start):
        end += 1
    return end


def _may_be_in_a_name(term: Term, following: Term, first: bool) -> bool:
    if term.kind == "unknown":
        return term.capitalised or not term.said.endswith("ly")
    if term.kind in ("noun", "adjective"):
        return term.text.istitle() or (first and term.said in ("leader", "boss", "captain", "ringleader"))
    if term.kind == "loaded":
        return first and term.said == "first" and following.kind == "unknown"
    if term.kind == "number":
        return not first
    return first and (term.kind == "mission" or (term.short and following.kind == "unknown"))


def _is_a_foe(terms: Sequence[Term], verb: int, name: Sequence[Term], setting: Setting) -> bool:
    """A foe may share the name of his own mission, but of nothing else."""
    written = merged(name, "foe").text
    missions = [("mission", term.value) for term in of_kind(terms, "mission") if term is not name[0]]
    describes_a_target = any(term.start == name[-1].end + 1 for term in of_kind(terms, *TARGETS))
    if len(written) > NAME_LENGTH or describes_a_target:
        return False
    if name[0].kind == "mission":
        return len(name) == 1 and terms[verb].value == "foe" and ("mission", name[0].value) in missions
    near = setting.speller.suggest(written, CLOSE)
    if near and near not in missions:
        return False
    introduced = at(terms, verb + 1).kind == "the" and has(terms[:verb], "mission")
    return terms[verb].value == "foe" or name[0].text.istitle() or introduced
