"""Numbers, and what they count: XP, steps of a rating, or a point of Fortune or Luck."""

from collections.abc import Sequence

from ledger.games.mystery_men.orders.terms import Kind, Term, Unclear, after, at, before, merged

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
    if terms[start].kind != "spend" and (terms[start].kind != "number" or "(" not in terms[start].gap):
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
