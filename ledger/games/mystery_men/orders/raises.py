"""XP spends: which ratings a clause raises, and how far."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from events import limits
from events.mystery_men.orders import Order
from ledger.games.mystery_men.orders.kinds import AMOUNTS, ASSIGNMENTS, INERT
from ledger.games.mystery_men.orders.terms import Term, Unclear, before, has, of_kind
from ledger.games.mystery_men.rules.experience import raise_cost
from projections.mystery_men.state import Hero

_IN_A_RAISE = INERT | AMOUNTS | {"raise", "spend", "rating", "xp", "his", "colon", "too", "each", "send", "go", "work"}
_EXAMPLE = 'write it like "raises Power to 5"'


class Wish(Struct):
    """One rating, with any "from", "to" or "by" said of it."""

    rating: str
    steps: dict[str, int]
    own_verb: bool


def is_about_xp(part: Sequence[Term]) -> bool:
    return has(part, "rating", "xp", *AMOUNTS)


def raises(parts: Sequence[Sequence[Term]], hero: Hero, raised: Mapping[str, int]) -> list[Order]:
    """`raised` holds the ratings that earlier sentences have already raised."""
    terms = [term for part in parts for term in part]
    request = _request(parts)
    if not request or not has(terms, "raise", "xp", *AMOUNTS):
        raise Unclear(f"cannot tell {'if this is a raise' if request else 'which rating is raised'}", _EXAMPLE)
    starts = [raised.get(wish.rating, hero.ratings.of(wish.rating)) for wish in request]
    costs = [int(term.value) for term in of_kind(terms, "cost")]
    paired = costs if len(costs) == len(request) else [None] * len(request)
    orders = [_raise(hero, *each, raised) for each in zip(request, starts, paired, strict=True)]
    # In "raises Power and Speed by 2", the number may be for both or for the last.
    last = request[-1]
    for wish, start in zip(request[:-1], starts, strict=False):
        same = last.steps.get("by", 1) == 1 and last.steps.get("to", start + 1) == start + 1
        if not wish.steps and not last.own_verb and not same and "from" not in last.steps:
            raise Unclear(f"cannot tell how far {wish.rating.title()} is raised", "give each rating its number")
    total = sum(raise_cost(start, order.to or start + 1) for start, order in zip(starts, orders, strict=True))
    if costs and sum(costs) != total:
        raise Unclear(f"these raises cost {total} XP, not {sum(costs)}", "each step costs the new rating")
    return orders


def _request(parts: Sequence[Sequence[Term]]) -> list[Wish]:
    request: list[Wish] = []
    for part in parts:
        _check_words(part)
        for rating in of_kind(part, "rating"):
            if any(wish.rating == rating.value for wish in request):
                raise Unclear(f"{rating.value.title()} is named twice", _EXAMPLE)
            request.append(Wish(rating.value, {}, has(part, "raise", "spend")))
        for step in of_kind(part, "from", "to", "by"):
            if not request or step.kind in request[-1].steps:
                raise Unclear(f'cannot tell which rating "{step.text}" is for', _EXAMPLE)
            request[-1].steps[step.kind] = int(step.value)
    return request


def _check_words(part: Sequence[Term]) -> None:
    if has(part, *ASSIGNMENTS) or len(of_kind(part, "rating")) > 1:
        raise Unclear("cannot tell the raise from the rest of the sentence", "give each raise its own sentence")
    for index, term in enumerate(part):
        is_used = term.kind == "rating" and before(part, index, ("his", "the", "adjective")).kind in ("spend", "with")
        if is_used or term.kind not in _IN_A_RAISE | {"with"}:
            raise Unclear(f'cannot tell what "{term.text}" means in a raise', _EXAMPLE)


def _raise(hero: Hero, wish: Wish, start: int, cost: int | None, raised: Mapping[str, int]) -> Order:
    whose, steps = f"{hero.name}'s {wish.rating.title()}", wish.steps
    if steps.get("from", start) != start:
        raise Unclear(f"{whose} is {start}, not {steps['from']}", f"raise it from {start}")
    to = steps.get("to", start + steps["by"] if "by" in steps else bought(start, cost))
    if to <= start or to != start + steps.get("by", to - start):
        raise Unclear(f"{whose} is {start}, so this is no raise to {to}", f"the next step is to {start + 1}")
    if to > limits.RATING:
        raise Unclear(f"{whose} would pass the limit of {limits.RATING}", "raise another rating")
    if cost is not None and cost != raise_cost(start, to):
        message = f"raising {whose} from {start} to {to} costs {raise_cost(start, to)} XP, not {cost}"
        raise Unclear(message, "each step costs the new rating")
    if wish.rating in raised and "to" not in steps:
        raise Unclear(f"{whose} is already raised above", 'for a second step, say "to" and the number')
    return Order(hero.id, "raise", wish.rating, to if "to" in steps or to > start + 1 else None)


def bought(start: int, cost: int | None) -> int:
    """The highest rating that this much XP pays for, and at least one step."""
    to = start + 1
    while cost and to <= limits.RATING and raise_cost(start, to + 1) <= cost:
        to += 1
    return to
