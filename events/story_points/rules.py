"""The house rules of story points. The values for a new campaign are in `templates/rules/story_points.toml`."""

from typing import Literal

from events.base import Value
from events.limits import Amount, Positive


class TierCosts(Value, frozen=True):
    cosmetic: Positive
    minor: Positive
    significant: Positive
    major: Positive
    extraordinary: Positive


class Rules(Value, frozen=True):
    colors: Literal["none", "four", "five"]
    story_pool: Amount
    tier_costs: TierCosts
    bullpen_divisor: Positive
    least_panel_bid: Positive
    black_refresh_every: Positive
    icon_support: Positive
    support_price: Positive
