"""The exact odds of a formula."""

from fractions import Fraction
from itertools import accumulate
from math import comb

from icepool import Die

from events.dice import Formula, Pool
from events.errors import LedgerError
from ledger.dice.meaning import meaning_of
from ledger.dice.notation import read_formula
from ledger.odds.results import Chance, DiceOdds

MOST_DICE = 100
MOST_TOTALS = 2_000
MOST_DICE_TO_KEEP_FROM = 20
MOST_SIDES_TO_KEEP_FROM = 100
DEPTH = 10


def dice_odds(expression: str) -> DiceOdds:
    formula = read_formula(expression)
    _check_limits(formula)
    total: Die[int] = Die([formula.constant])
    covered = Fraction(1)
    for pool in formula.pools:
        die, share = _exploding(pool) if pool.explodes else (_kept(pool, pool.sides, 0), Fraction(1))
        total, covered = total - die if pool.subtracted else total + die, covered * share
    chances = {int(value): Fraction(ways, total.denominator()) * covered for value, ways in total.items() if ways}
    at_least = list(accumulate(reversed(chances.values())))[::-1]
    return DiceOdds(
        formula.text,
        [Chance(value, chance, tail) for (value, chance), tail in zip(chances.items(), at_least, strict=True)],
        round(float(total.mean()), 4),
        DEPTH if any(pool.explodes for pool in formula.pools) else None,
        1 - covered,
        meaning_of(formula),
    )


def _check_limits(formula: Formula) -> None:
    totals = sum((pool.count + (DEPTH if pool.explodes else 0)) * pool.sides for pool in formula.pools)
    kept = [pool for pool in formula.pools if pool.keep_highest or pool.keep_lowest]
    for amount, limit, what in (
        (sum(pool.count for pool in formula.pools), MOST_DICE, "dice"),
        (totals, MOST_TOTALS, f"faces in all, counting {DEPTH} extra dice for each pool that explodes"),
        (sum(pool.count for pool in kept), MOST_DICE_TO_KEEP_FROM, "dice to keep from"),
        (max((pool.sides for pool in kept), default=0), MOST_SIDES_TO_KEEP_FROM, "sides to keep from"),
    ):
        if amount > limit:
            raise LedgerError(f"exact odds have a limit of {limit:,} {what}", "ask about fewer or smaller dice")


def _kept(pool: Pool, sides: int, top_faces: int) -> Die[int]:
    """The pool's total, if its dice show up to `sides` and it also has this many dice at their top face."""

    def worth(face: int) -> int:
        return face if pool.at_least is None else int(face >= pool.at_least)

    die = Die([worth(face) for face in range(1, sides + 1)])
    if pool.keep_lowest:
        return die.lowest(pool.count, pool.keep_lowest)
    if not pool.keep_highest:
        return pool.count @ die + top_faces * worth(pool.sides)
    top = min(top_faces, pool.keep_highest)
    rest = die.highest(pool.count, pool.keep_highest - top) if top < pool.keep_highest else Die([0])
    return rest + top * worth(pool.sides)


def _exploding(pool: Pool) -> tuple[Die[int], Fraction]:
    """The total of a pool that explodes, and the share of all its rolls that this covers.

    Each die's run of top faces ends in one lower face, so only the number of top faces varies.
    """
    count, sides = pool.count, pool.sides
    ways = [comb(count + extra - 1, extra) * sides ** (DEPTH - extra) for extra in range(DEPTH + 1)]
    covered = Fraction(sum(ways) * (sides - 1) ** count, sides ** (count + DEPTH))
    return Die([_kept(pool, sides - 1, extra) for extra in range(DEPTH + 1)], times=ways), covered
