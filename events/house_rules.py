"""The house rules of every game, recorded whole."""

from events.base import Value
from events.mystery_men.rules import Rules as MysteryMenRules


class HouseRules(Value, frozen=True):
    mystery_men: MysteryMenRules
