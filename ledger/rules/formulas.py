"""A roll at the table."""

from collections.abc import Sequence

from events import limits
from events.dice import Formula, Pool, Rolled
from events.errors import Refusal
from replays.protocols import Dice


def roll_formula(formula: Formula, address: str, by: str, dice: Dice) -> Rolled:
    """Rolls a formula such as 3d6+2. Dice count from left to right, and exploded dice follow all the first ones."""
    _check_count(sum(pool.count for pool in formula.pools))
    owners = [index for index, pool in enumerate(formula.pools) for _ in range(pool.count)]
    faces: list[int] = []
    source = None
    while thrown := owners[len(faces) :]:
        pools = [formula.pools[index] for index in thrown]
        new_faces, new_source = dice.throw(address, [pool.sides for pool in pools], len(faces))
        faces += new_faces
        source = source or new_source
        owners += [
            index
            for index, pool, face in zip(thrown, pools, new_faces, strict=True)
            if pool.explodes and face == pool.sides
        ]
        _check_count(len(owners))
    total = formula.constant + sum(
        pool_total(pool, [face for owner, face in zip(owners, faces, strict=True) if owner == index])
        for index, pool in enumerate(formula.pools)
    )
    sides = tuple(formula.pools[index].sides for index in owners)
    modifiers = (("formula", formula.constant),) if formula.constant else ()
    return Rolled(address, by, "table", sides, tuple(faces), total, modifiers, source=source or "derived")


def pool_total(pool: Pool, faces: Sequence[int]) -> int:
    kept = sorted(faces, reverse=pool.keep_lowest is None)[: pool.keep_highest or pool.keep_lowest]
    total = sum(kept) if pool.at_least is None else sum(face >= pool.at_least for face in kept)
    return -total if pool.subtracted else total


def _check_count(count: int) -> None:
    if count > limits.DICE_IN_A_ROLL:
        raise Refusal(
            f"the roll is past the limit of {limits.DICE_IN_A_ROLL:,} dice, exploded ones included",
            "roll fewer",
        )
