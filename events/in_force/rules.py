"""The house rules of In Force. `templates/rules/in_force.toml` has the same values, with comments."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from events.base import GameRules, Value
from events.in_force.sheets import HIGHEST_BONUS
from events.limits import RATING, Positive

Bonus = Annotated[int, Meta(ge=1, le=HIGHEST_BONUS)]


class KnowledgeBonuses(Value, frozen=True):
    career: Bonus
    hobby: Bonus
    interest: Bonus


class Rules(GameRules, frozen=True):
    """The house rules of In Force. `level_pages` has the total pages needed for each level, from level 2 up."""

    game = "in_force"

    level_pages: Annotated[tuple[Positive, ...], Meta(max_length=RATING - 1)] = (
        20, 60, 120, 200, 300, 420, 560, 720, 900,
    )  # fmt: skip
    knowledge_bonuses: KnowledgeBonuses = KnowledgeBonuses(career=4, hobby=2, interest=1)
    failure_costs_vitality: bool = True

    def __post_init__(self) -> None:
        if any(lower >= higher for lower, higher in pairwise(self.level_pages)):
            raise ValueError("each level must take more pages than the one before")
