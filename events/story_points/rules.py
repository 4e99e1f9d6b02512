"""The house rules of story points. The values for a new campaign are in `templates/rules/story_points.toml`."""

from typing import Literal

from events.base import GameRules, Value
from events.limits import Amount, Positive


class TierCosts(Value, frozen=True):
    cosmetic: Positive
    minor: Positive
    significant: Positive
    major: Positive
    extraordinary: Positive


class Rules(GameRules, frozen=True):
    game = "story_points"

    colors: Literal["none", "four", "five"] = "none"
    story_pool: Amount = 20
    tier_costs: TierCosts = TierCosts(1, 2, 4, 8, 16)
    bullpen_divisor: Positive = 4
    least_panel_bid: Positive = 1
    black_refresh_every: Positive = 1
    icon_support: Positive = 25
    support_price: Positive = 1
