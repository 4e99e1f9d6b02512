"""The house rules of every game, recorded whole. No two games have a key of the same name."""

from events.base import Value
from events.mystery_men.rules import Rules as MysteryMenRules
from events.story_points.rules import Rules as StoryPointRules


class HouseRules(Value, frozen=True):
    mystery_men: MysteryMenRules
    story_points: StoryPointRules
