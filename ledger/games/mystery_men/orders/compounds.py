"""Terms of several words: an amount, a payment of Fortune or Luck, and the foe whom a hero picks out."""

from collections.abc import Container, Sequence

from events.limits import NAME_LENGTH
from ledger.games.mystery_men.orders.kinds import TARGETS, Kind
from ledger.games.mystery_men.orders.setting import CLOSE, Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, merged, of_kind

_FLAG_BOUGHT = {"fortune": "tipsters", "luck": "spends_luck"}
_STEPS: dict[str, Kind] = {
    "from": "from",
    "to": "to",
    "->": "to",
    "=>": "to",
    "→": "to",
    "by": "by",
    "+": "by",
}


def with_amounts(terms: Sequence[Term]) -> list[Term]:
    """Makes one term of "3 xp", "to 5" or "spends a point of Luck"."""
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        term, end = _payment(terms, index) or _amount(terms, index) or (terms[index], index + 1)
        kept.append(term)
        index = end
    return kept


def _payment(terms: Sequence[Term], start: int) -> tuple[Term, int] | None:
    is_a_price = "(" in terms[start].gap or at(terms, start - 1).value == "tipsters"
    if terms[start].kind != "spend" and not (terms[start].kind == "number" and is_a_price):
        return None
    end = start + 1
    while at(terms, end).kind in ("the", "his", "number", "points") or at(terms, end).said == "of":
        end += 1
    currency = at(terms, end)
    if currency.kind != "currency":
        return None
    end += 1 + (at(terms, end + 1).kind == "points")
    payment = merged(terms[start:end], "flag", _FLAG_BOUGHT.get(currency.value, ""))
    if not payment.value or any(term.kind == "number" and term.value != "1" for term in terms[start:end]):
        raise Unclear(f'"{payment.text}" buys nothing', "spend 1 Fortune on tipsters, or 1 Luck to be first")
    return payment, end


def _amount(terms: Sequence[Term], start: int) -> tuple[Term, int] | None:
    step = _STEPS.get(terms[start].said) or ("to" if terms[start].said.endswith("->") else None)
    index = start + (step is not None)
    count, unit = at(terms, index), at(terms, index + 1)
    if step == "to" and count.kind == "points" and unit.kind == "number":
        return merged(terms[start : index + 2], "to", unit.value), index + 2
    if count.kind != "number" and not (count.said in ("a", "an") and unit.kind == "points"):
        return None
    end = index + 1 + (unit.kind in ("xp", "points"))
    kind = "cost" if unit.kind == "xp" else step or _unmarked(terms, index)
    if kind is None or (kind == "cost" and step):
        return None
    return merged(terms[start:end], kind, count.value or "1"), end


def _unmarked(terms: Sequence[Term], index: int) -> Kind | None:
    previous, following = before(terms, index, ("the", "his")), at(terms, index + 1)
    if previous.kind == "spend" or (following.said == "on" and after(terms, index + 1, ("his",)).kind == "rating"):
        return "cost"
    if following.kind == "points":
        return None if previous.kind == "send" else "by"
    if _STEPS.get(following.said) == "to" and at(terms, index + 2).kind == "number":
        return "from"
    return None


def with_foes(terms: Sequence[Term], setting: Setting, taken: Container[str] = ()) -> list[Term]:
    """Makes one term of "engages Captain Codfish". `taken` holds the missions that heroes are already sent on."""
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        start = index + 1 + (at(terms, index + 1).kind == "the")
        end = _end_of_name(terms, start) if terms[index].kind == "engage" else start
        namesake = end == start + 1 and terms[start].kind == "mission" and terms[start].value in taken
        if namesake and terms[index].value == "foe":
            kept += [merged(terms[index:end], "foe", terms[start].text), terms[start]]
            index = end
        elif end > start and _is_a_foe(terms, index, terms[start:end], setting):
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
