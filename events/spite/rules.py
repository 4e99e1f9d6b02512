"""The house rules of spite combat. The values for a new campaign are in `templates/rules/spite.toml`."""

from events.base import GameRules
from events.spite.fighters import Die


class Rules(GameRules, frozen=True):
    game = "spite"

    weapon_die: Die = 6
    small_weapon_die: Die = 4
    ranged_weapon_die: Die = 4
    spite_on_a_tie: bool = True
    spite_ignores_armour: bool = True
