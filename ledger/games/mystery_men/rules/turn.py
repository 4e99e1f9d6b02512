"""What the phases of a turn share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import attrgetter

from msgspec import Struct

from events.mystery_men.orders import Action, Order
from events.mystery_men.rulings import BonusRoll
from events.mystery_men.turn import Cause, CloutChanged, XpChanged
from events.mystery_men.values import Clout
from ledger.rules.scene import Scene
from projections.mystery_men.state import Hero
from projections.state import State
from replays.protocols import Dice

_HERO = attrgetter("hero")


class Unit(Struct):
    """A team's heroes with one assignment. Its id is the team's, or the hero's if ordered to go alone."""

    id: str
    team: str
    action: Action
    target: str
    # After the Focus checks, this holds only the orders of the heroes who act.
    orders: list[Order]
    # What any of its heroes was ordered to do holds for all, even if that hero is sidetracked.
    racing: bool
    spends: Order | None
    paid: bool = False

    @property
    def heroes(self) -> tuple[str, ...]:
        return tuple(map(_HERO, self.orders))


class Turn(Scene):
    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self.rules = self.state.rules.mystery_men
        self.season = self.state.mystery_men
        self.orders: dict[str, list[Order]] = {}
        self.units: list[Unit] = []
        # Held back to the end, so that no tie in the turn is settled by Luck that was won in it.
        self.rewards: list[CloutChanged | XpChanged] = []
        self.fates: list[CloutChanged] = []

    def hero(self, id: str) -> Hero:
        return self.season.heroes[id]

    def luck(self, team: str) -> int:
        return self.season.teams[team].clout["luck"]

    def bonus(self, hero: str, roll: BonusRoll) -> int:
        return self.season.bonuses.get(hero, {}).get(roll, 0)

    def sharpest(self, heroes: Iterable[str], roll: BonusRoll) -> tuple[str, dict[str, int]]:
        """The hero who rolls Wits for a group, with that hero's modifiers."""
        id = max(sorted(heroes), key=lambda id: self.hero(id).ratings.wits + self.bonus(id, roll))
        return id, {"wits": self.hero(id).ratings.wits, "ruling": self.bonus(id, roll)}

    def units_by_target(self, action: Action) -> dict[str, dict[str, Unit]]:
        """Each target's units by id, all in order of id."""
        found: dict[str, dict[str, Unit]] = {}
        for unit in self.units:
            if unit.action == action:
                found.setdefault(unit.target, {})[unit.id] = unit
        return found

    def reward(self, team: str, reward: Clout, cause: Cause, subject: str) -> None:
        self.rewards += [CloutChanged(team, *amount, cause, subject) for amount in reward.amounts().items()]

    def share_xp(self, xp: int, heroes: Sequence[str], cause: Cause, subject: str) -> None:
        if xp:
            self.rewards += [XpChanged(hero, Fraction(xp, len(heroes)), cause, subject) for hero in heroes]
