"""What XP buys, and what a beaten foe is worth."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from events import limits
from events.mystery_men.orders import Order
from events.mystery_men.rules import Rules
from events.mystery_men.turn import FoesArrested, OrderFailed, RatingRaised
from events.mystery_men.values import RATINGS, Foe, Rating
from projections.mystery_men.state import Hero


def raise_cost(start: int, to: int) -> int:
    """The XP that it costs to raise a rating. Each step costs the new rating."""
    return sum(range(start + 1, to + 1))


def spend_xp(hero: Hero, raises: Iterable[Order]) -> Iterator[RatingRaised | OrderFailed]:
    """One outcome for each raise, in the order written. A raise is paid for whole or not at all."""
    xp, scores = hero.xp, {rating: hero.ratings.of(rating) for rating in RATINGS}
    for order in raises:
        rating = cast(Rating, order.target)
        start = scores[rating]
        to = start + 1 if order.to is None else order.to
        if to <= start:
            yield OrderFailed(order, "already-there")
        elif to > limits.RATING:
            yield OrderFailed(order, "rating-limit")
        elif (cost := raise_cost(start, to)) > xp:
            yield OrderFailed(order, "too-little-xp")
        else:
            xp, scores[rating] = xp - cost, to
            yield RatingRaised(hero.id, rating, to, cost)


def xp_for(foes: Iterable[Foe], heroes: Sequence[Hero], rules: Rules) -> int:
    """Each foe is compared with the heroes' mean. Both are multiplied by the number of heroes, to keep them whole."""
    count, mean = len(heroes), sum(hero.ratings.value for hero in heroes)

    def worth(value: int) -> int:
        if value >= 2 * mean:
            return 4
        if abs(value - mean) <= rules.equal_within * count:
            return 2
        return 3 if value > mean else 1

    return sum(worth(foe.ratings.value * count) for foe in foes)


def arrests(team: str, foes: Sequence[Foe]) -> FoesArrested:
    return FoesArrested(team, len(foes), max(foe.ratings.value for foe in foes))
