"""The house rules of story points. The values for a new campaign are in the game's `house_rules.toml`."""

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
    gimmick_bonus: Positive = 1
    # These three defaults are how the first release played. A new campaign starts with the other value of each.
    panel_specialty: Literal["leader", "each"] = "leader"
    specialty_by_color: bool = False
    awards_carry_over: bool = False
