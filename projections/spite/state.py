"""The present facts of spite combat."""

from typing import ClassVar

from msgspec import Struct

from events.spite.fighters import Sheet
from events.spite.fights import DamageTaken, Party
from events.spite.rules import Rules


class Fighter(Struct):
    sheet: Sheet
    hp: int

    @property
    def name(self) -> str:
        return self.sheet.name

    def dice(self, rules: Rules) -> tuple[int, ...]:
        kinds = {"standard": rules.weapon_die, "small": rules.small_weapon_die, "ranged": rules.ranged_weapon_die}
        return tuple(kinds[die] if isinstance(die, str) else die for die in self.sheet.weapon)


class Fight(Struct):
    number: int
    sides: tuple[str, str]
    title: str
    # The number of the last round, and how many were rolled. They differ once a replay has skipped one.
    round: int = 0
    rounds: int = 0
    # Who makes no attack, and in which round.
    holding: dict[str, int] = {}
    fled: list[str] = []
    # The last round's damage, for as long as a spread or a shield may still change it.
    hit: list[Party] = []
    taken: dict[str, DamageTaken] = {}
    over: bool = False
    winner: str | None = None


class Field(Struct):
    game_name: ClassVar[str] = "spite"

    fighters: dict[str, Fighter] = {}
    # The open fight, or else the last one.
    fight: Fight | None = None

    @property
    def open_fight(self) -> Fight | None:
        return self.fight if self.fight and not self.fight.over else None

    def sides(self) -> list[str]:
        return list(dict.fromkeys(fighter.sheet.side for fighter in self.fighters.values()))

    def members(self, side: str) -> list[str]:
        return [id for id, fighter in self.fighters.items() if fighter.sheet.side == side]

    def status(self, id: str) -> str:
        if not self.fighters[id].hp:
            return "down"
        return "fled" if self.open_fight and id in self.open_fight.fled else "standing"

    def standing(self, side: str) -> list[str]:
        return [id for id in self.members(side) if self.status(id) == "standing"]

    def sides_standing(self) -> list[str]:
        """The sides that have a fighter standing. During a fight, only the sides in that fight count."""
        return [side for side in (self.open_fight.sides if self.open_fight else self.sides()) if self.standing(side)]
