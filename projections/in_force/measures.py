"""The game's arithmetic, which the rules apply and a sheet shows."""

from bisect import bisect_right

from events.in_force.actions import Difficulty, Effort
from events.in_force.rules import Rules
from events.in_force.sheets import HIGHEST_BONUS, Area, AreaKind, Characteristic, Power, Sheet

BASIC_SCORE = 12
SIZES = range(2, 6)
_FIFTHS = {"standard": 5, "challenging": 3, "hard": 1}
# Each effort's cost: a multiple of the power's normal Vitality, and a minimum.
_COSTS = {"normal": (1, 0), "push": (2, 5), "full": (3, 10)}
_CAPS = {None: 18, "A": 28, "B": None}


def save_target(score: int, difficulty: Difficulty) -> int:
    """The highest roll that makes a save. It is rounded to the nearest; fifths never land on a half."""
    return (score * _FIFTHS[difficulty] + 2) // 5


def usual_bonus(type: AreaKind, rules: Rules) -> int:
    bonus: int = getattr(rules.knowledge_bonuses, type)
    return bonus


def bonus_of(area: Area, rules: Rules) -> int:
    return max(1, min(HIGHEST_BONUS, usual_bonus(area.type, rules) + area.raised))


def cost_of(power: Power, effort: Effort) -> int:
    times, least = _COSTS[effort]
    return max(least, times * power.vitality)


def cap_of(sheet: Sheet, characteristic: Characteristic) -> int | None:
    return _CAPS[sheet.heightened.get(characteristic)]


def level_for(pages: int, rules: Rules) -> int:
    return 1 + bisect_right(rules.level_pages, pages)


def pages_for(level: int, rules: Rules) -> int | None:
    """The total pages needed for a level, or None past the last level."""
    return dict(enumerate((0, *rules.level_pages), 1)).get(level)


def has_expertise(sheet: Sheet) -> bool:
    return any(area.expertise for area in sheet.knowledge.values())
