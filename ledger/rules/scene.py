"""A decision being worked out: each outcome is applied to a copy of the state, for the next to build on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from events.base import Outcome
from events.dice import Rolled
from projections.evolve import evolve
from projections.state import Game, State
from replays.protocols import Dice

T = TypeVar("T")
ROLL_OFF_SIDES = 100
_AMOUNT = itemgetter(1)


class Scene:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state.copy()
        self.outcomes: list[Outcome] = []
        self._dice = dice
        self._roll_offs: dict[str, int] = {}

    def game(self, shape: type[Game]) -> Game:
        """A game's part of the state. It follows each outcome, even if this is the game's first move."""
        self.state.games.setdefault(shape.game_name, {})
        return self.state.of(shape)

    def emit(self, *outcomes: Outcome) -> None:
        for outcome in outcomes:
            self.outcomes.append(outcome)
            evolve(self.state, outcome)

    def address(self, path: str) -> str:
        return f"{self.state.issue}/{path}"

    def roll(
        self,
        path: str,
        by: str,
        purpose: str,
        modifiers: Mapping[str, int] | None = None,
        *,
        sides: tuple[int, ...] = (6,),
        needs: int | None = None,
        low_wins: bool = False,
    ) -> Rolled:
        """Rolls dice, and records the roll as an outcome. `path` is the address without its issue."""
        address = self.address(path)
        faces, source = self._dice.throw(address, sides)
        total, applied = sum(faces), tuple(filter(_AMOUNT, modifiers.items())) if modifiers else ()
        for _, amount in applied:
            total += amount
        roll = Rolled(address, by, purpose, sides, faces, total, applied, needs, low_wins, source)
        self.outcomes.append(roll)
        return roll

    def choose(self, path: str, by: str, purpose: str, options: Sequence[T]) -> T:
        """One of the options, by a die with a face for each."""
        if len(options) == 1:
            return options[0]
        return options[self.roll(path, by, purpose, sides=(len(options),)).total - 1]

    def ranked(self, path: str, ids: Iterable[str], merit: Callable[[str], Any] = lambda _: 0) -> list[str]:
        """The ids, highest merit first. Equals roll off, and each rolls only once under one path."""
        return self._by_merit(path, {id: merit(id) for id in sorted(ids)}, 1)

    def best(self, path: str, ids: Iterable[str], merit: Callable[[str], Any]) -> str:
        """The first of `ranked`, with no roll for the places below."""
        merits = {id: merit(id) for id in ids}
        highest = max(merits.values())
        return self.ranked(path, (id for id in merits if merits[id] == highest))[0]

    def _by_merit(self, path: str, merits: dict[str, Any], attempt: int) -> list[str]:
        order: list[str] = []
        alike: dict[Any, list[str]] = {}
        for id, merit in merits.items():
            alike.setdefault(merit, []).append(id)
        for merit in sorted(alike, reverse=True):
            if len(equals := alike[merit]) > 1:
                equals = self._by_merit(path, {id: self._roll_off_die(path, id, attempt) for id in equals}, attempt + 1)
            order += equals
        return order

    def _roll_off_die(self, path: str, id: str, attempt: int) -> int:
        own = f"{path}/{id}" if attempt == 1 else f"{path}/{id}/{attempt}"
        if own not in self._roll_offs:
            self._roll_offs[own] = self.roll(own, id, "roll-off", sides=(ROLL_OFF_SIDES,)).total
        return self._roll_offs[own]
