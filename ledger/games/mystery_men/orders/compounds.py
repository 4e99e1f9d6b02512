"""Terms of several words: an amount, a payment of Fortune or Luck, and the foe whom a hero picks out."""

from collections.abc import Container, Sequence

from events.limits import NAME_LENGTH
from ledger.games.mystery_men.orders.kinds import TARGETS, Kind
from ledger.games.mystery_men.orders.setting import CLOSE, Setting
from ledger.games.mystery_men.orders.terms import (
    Rewrite,
    Term,
    Unclear,
    after,
    at,
    before,
    has,
    merged,
    of_kind,
    rewritten,
)

_FLAG_BOUGHT = {"fortune": "tipsters", "luck": "spends_luck"}
_STEPS: dict[str, Kind] = {"from": "from", "to": "to", "->": "to", "=>": "to", "→": "to", "by": "by", "+": "by"}


def with_amounts(terms: Sequence[Term]) -> list[Term]:
    """Makes one term of "3 xp", "to 5" or "spends a point of Luck"."""
    return rewritten(terms, lambda index: _payment(terms, index) or _amount(terms, index))


def _payment(terms: Sequence[Term], start: int) -> Rewrite:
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
    return [payment], end


def _amount(terms: Sequence[Term], start: int) -> Rewrite:
    step = _STEPS.get(terms[start].said) or ("to" if terms[start].said.endswith("->") else None)
    index = start + (step is not None)
    count, unit = at(terms, index), at(terms, index + 1)
    if step == "to" and count.kind == "points" and unit.kind == "number":
        return [merged(terms[start : index + 2], "to", unit.value)], index + 2
    if count.kind != "number" and not (count.said in ("a", "an") and unit.kind == "points"):
        return None
    end = index + 1 + (unit.kind in ("xp", "points"))
    is_spent = before(terms, index, ("the", "his")).kind == "spend"
    kind = "cost" if unit.kind == "xp" else step
    if not kind and (is_spent or (unit.said == "on" and after(terms, index + 1, ("his",)).kind == "rating")):
        kind = "cost"
    elif not kind and (unit.kind == "points" or (_STEPS.get(unit.said) == "to" and has(terms[end:][:2], "number"))):
        kind = "by" if unit.kind == "points" else "from"
    return (
        ([merged(terms[start:end], kind, count.value or "1")], end) if kind and not (kind == "cost" and step) else None
    )


def with_foes(terms: Sequence[Term], setting: Setting, taken: Container[str] = ()) -> list[Term]:
    """Makes one term of "engages Captain Codfish". `taken` holds the missions that heroes are already sent on."""

    def foe_at(index: int) -> Rewrite:
        start = end = index + 1 + (at(terms, index + 1).kind == "the")
        while terms[index].kind == "engage" and _may_be_in_a_name(at(terms, end), at(terms, end + 1), end == start):
            end += 1
        if end == start:
            return None
        foe = merged(terms[index:end], "foe", merged(terms[start:end], "foe").text)
        if end == start + 1 and terms[start].value in taken and terms[index].value == "foe":
            return [foe, terms[start]], end
        stressed = at(terms, end).said in ("first", "himself", "herself", "personally")
        return ([foe], end + stressed) if _is_a_foe(terms, index, terms[start:end], setting) else None

    return rewritten(terms, foe_at)


def _may_be_in_a_name(term: Term, following: Term, first: bool) -> bool:
    if term.kind == "unknown":
        return term.capitalised or not term.said.endswith("ly")
    if term.kind in ("noun", "adjective"):
        return term.text.istitle() or (first and term.said in ("leader", "boss", "captain", "ringleader"))
    starts_a_name = (term.short or term.said == "first") and following.kind == "unknown"
    return (term.kind == "mission" or starts_a_name) if first else term.kind == "number"


def _is_a_foe(terms: Sequence[Term], verb: int, name: Sequence[Term], setting: Setting) -> bool:
    """A foe may share the name of his own mission, but of nothing else."""
    written = merged(name, "foe").text
    missions = [("mission", term.value) for term in of_kind(terms, "mission") if term is not name[0]]
    describes_a_target = any(term.start == name[-1].end + 1 for term in of_kind(terms, *TARGETS))
    if len(written) > NAME_LENGTH or describes_a_target:
        return False
    if name[0].kind == "mission":
        return len(name) == 1 and terms[verb].value == "foe" and ("mission", name[0].value) in missions
    near = setting.suggest(written, CLOSE)
    introduced = at(terms, verb + 1).kind == "the" and has(terms[:verb], "mission")
    return (not near or near in missions) and (terms[verb].value == "foe" or name[0].text.istitle() or introduced)
