"""A fighter, and the arithmetic of one blow. Exact odds use the same functions as play."""

from msgspec import Struct

from events.mystery_men.rules import Rules
from events.mystery_men.values import Foe, Ratings, Speciality
from projections.mystery_men.state import Season
from projections.names import name_key

DAMAGE_POINTS_PER_POWER = 5
SAVE_NEEDS = 6
LOWEST_SAVING_FACE = 3


class Fighter(Struct, eq=False):
    """A hero or foe in a fight.

    `luck` is the team's, and None for a foe. `slowed` is this round's penalty for reinforcing.
    """

    id: str
    ratings: Ratings
    left: int
    tags: tuple[str, ...] = ()
    speciality: Speciality | None = None
    luck: int | None = None
    bonuses: dict[str, int] = {}
    target: "Fighter | None" = None
    reinforcing: bool = False
    slowed: int = 0

    @property
    def speed(self) -> int:
        return self.ratings.speed - self.slowed


def hero_fighter(season: Season, id: str) -> Fighter:
    hero = season.heroes[id]
    return Fighter(
        id,
        hero.ratings,
        hero.ratings.power * DAMAGE_POINTS_PER_POWER,
        hero.sheet.tags,
        hero.sheet.speciality,
        season.teams[hero.team].clout["luck"],
        season.bonuses.get(id, {}),
    )


def foe_fighter(foe: Foe) -> Fighter:
    return Fighter(foe.id, foe.ratings, foe.ratings.power * DAMAGE_POINTS_PER_POWER, foe.tags, foe.speciality)


def strikes_twice(attacker: Fighter, target: Fighter) -> bool:
    return attacker.speed >= 2 * max(1, target.speed)


def blow_sizes(attacker: Fighter, target: Fighter, rules: Rules) -> list[int]:
    """The number of dice in each of the attacker's blows this round."""
    power = attacker.ratings.power
    if not strikes_twice(attacker, target):
        return [power]
    return [2 * power] if rules.double_strike == "pooled" else [power, power]


def damage_modifiers(attacker: Fighter, target: Fighter) -> dict[str, int]:
    modifiers = {"ruling": attacker.bonuses.get("damage", 0)}
    if attacker.speciality and _has_tag(target, attacker.speciality.strong_against):
        modifiers["speciality"] = attacker.speciality.degree
    if target.speciality and _has_tag(attacker, target.speciality.weak_against):
        modifiers["vulnerability"] = target.speciality.degree
    return modifiers


def _has_tag(fighter: Fighter, tag: str) -> bool:
    return name_key(tag) in map(name_key, fighter.tags)


def save_terms(attacker: Fighter, target: Fighter, rules: Rules) -> tuple[dict[str, int], int] | None:
    """The modifiers of the target's save and the total that it needs, or None if it gets no save."""
    if target.luck is None and not rules.foes_save:
        return None
    lead, ruling = max(0, target.ratings.speed - attacker.ratings.speed), target.bonuses.get("save", 0)
    # A natural 1 or 2 always fails, however large the modifiers.
    return {"speed-lead": lead, "ruling": ruling}, max(SAVE_NEEDS, LOWEST_SAVING_FACE + lead + ruling)
