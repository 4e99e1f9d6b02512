"""The present facts of the Funnel: the latest exam, and its latest Strip."""

from collections.abc import Collection
from typing import ClassVar

from msgspec import Struct

from events.funnel.exams import Ability


class Hero(Struct):
    name: str
    power: str
    player: str
    abilities: dict[Ability, int]
    points: int
    eliminated: bool = False


class Offer(Struct, frozen=True):
    """A Panel, as it stands for one side."""

    cost: int
    origin: str = "referee"
    covers: tuple[str, ...] = ()
    closed: bool = False


class Side(Struct):
    """One side of a Strip.

    `coming` has the changes that wait for the next Page. `done` says who completed each Panel.
    """

    heroes: tuple[str, ...]
    panels: dict[str, Offer]
    coming: dict[str, Offer] = {}
    done: dict[str, str] = {}

    def latest(self) -> dict[str, Offer]:
        """The Panels as they will be on the next Page."""
        return self.panels | self.coming

    def is_open(self, panel: str) -> bool:
        return panel in self.panels and not self.panels[panel].closed and panel not in self.done


class Pool(Struct):
    ability: Ability
    rolled: int
    left: int


class Strip(Struct):
    number: int
    title: str
    worth: int | None
    sides: list[Side]
    # Whose Page it is. Empty where every Page is everyone's.
    turn: tuple[str, ...]
    page: int = 1
    over: bool = False
    pools: dict[str, Pool] = {}
    # Who has had a Panel on this Page.
    acted: list[str] = []
    # The Panel of each hero whose partial success is still to be judged.
    partials: dict[str, str] = {}
    # Who proposed each Panel that has no answer yet.
    proposals: dict[str, str] = {}
    awarded: dict[str, int] = {}

    def side_of(self, hero: str) -> Side | None:
        return next((side for side in self.sides if hero in side.heroes), None)

    def sides_of(self, heroes: Collection[str]) -> list[Side]:
        """The sides that these heroes are on, or every side if no hero is named."""
        named = set(heroes)
        return [side for side in self.sides if not named or not named.isdisjoint(side.heroes)]

    def panel_names(self) -> list[str]:
        return list(dict.fromkeys([*(name for side in self.sides for name in side.latest()), *self.proposals]))


class Exam(Struct):
    """The latest exam. Its number is 0 until the first one starts."""

    game_name: ClassVar[str] = "funnel"

    number: int = 0
    title: str = ""
    table: str = ""
    pass_mark: int | None = None
    players: dict[str, str] = {}
    # The highest number that each player's heroes have had.
    drawn: dict[str, int] = {}
    heroes: dict[str, Hero] = {}
    strip: Strip | None = None
    # None until the exam is over.
    passed: tuple[str, ...] | None = None

    @property
    def is_on(self) -> bool:
        return bool(self.number) and self.passed is None

    @property
    def open_strip(self) -> Strip | None:
        return self.strip if self.strip and not self.strip.over else None

    def is_in(self, hero: str) -> bool:
        return hero in self.heroes and not self.heroes[hero].eliminated

    def ranked(self) -> list[str]:
        """The heroes' ids, with the most Hero Points first and the eliminated last."""
        return sorted(self.heroes, key=lambda id: (self.heroes[id].eliminated, -self.heroes[id].points, id))

    def people(self) -> dict[str, str]:
        return self.players | {id: hero.name for id, hero in self.heroes.items()}
