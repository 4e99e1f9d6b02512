"""The house rules of the Funnel. The defaults are those of `templates/rules/funnel.toml`."""

from typing import Annotated

from msgspec import Meta

from events.base import GameRules
from events.limits import Positive, Power, Score


class Rules(GameRules, frozen=True):
    game = "funnel"

    starting_hero_points: Positive = 10
    strip_extra_dice: Score = 2
    least_success_face: Annotated[int, Meta(ge=1, le=6)] = 4
    heroes_per_draw: Power = 3
