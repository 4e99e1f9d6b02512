"""Playing one mission or patrol many times, by the real rules and with throwaway dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from events.base import Outcome
from events.dice import Source
from events.mystery_men.announcements import Mission
from events.mystery_men.orders import Order
from events.mystery_men.turn import CloutChanged, HeroCaptured, MissionClosed
from ledger.games.mystery_men.rules.phases.focus import check_focus
from ledger.games.mystery_men.rules.phases.missions import attempt_missions
from ledger.games.mystery_men.rules.phases.muster import units_of
from ledger.games.mystery_men.rules.phases.patrols import patrol
from ledger.games.mystery_men.rules.turn import Turn
from projections.mystery_men.state import Hero, Season
from projections.state import State


class Chances(NamedTuple):
    """The shares of runs in which a party won, and lost at least one hero to capture."""

    win: float
    capture: float


def free_heroes(season: Season, team: str) -> list[Hero]:
    return [hero for hero in season.members(team) if not hero.captive]


def might(season: Season, team: str) -> int:
    """A rough measure of a team in a fight, for ordering teams before or between estimates."""
    return sum(hero.ratings.power * (hero.ratings.speed + 3) for hero in free_heroes(season, team))


def teams_able_to_act(season: Season) -> list[str]:
    """The active teams that have a free hero, mightiest first."""
    teams = [team.id for team in season.active_teams() if free_heroes(season, team.id)]
    return sorted(teams, key=lambda team: -might(season, team))


class _ThrowawayDice(Random):
    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        return tuple([1 + int(self.random() * size) for size in sides]), "derived"


class Rehearsal(Turn):
    """A turn whose outcomes change nothing, so that it can be played again and again without copying the state."""

    def __init__(self, state: State) -> None:
        self.dice = _ThrowawayDice(0)
        super().__init__(state, self.dice)

    def emit(self, *outcomes: Outcome) -> None:
        self.outcomes += outcomes

    def chances(self, mission: Mission, teams: Iterable[str], runs: int) -> Chances:
        """How all the free heroes of these teams fare as one party, with nobody else there."""
        self.season.missions = (mission,)
        orders = {
            team: [Order(hero.id, "mission", mission.posting.id) for hero in free_heroes(self.season, team)]
            for team in sorted(teams)
        }
        wins = captures = 0
        for _ in self._played(attempt_missions, orders, runs):
            wins += any(isinstance(event, MissionClosed) and event.winners for event in self.outcomes)
            captures += any(isinstance(event, HeroCaptured) for event in self.outcomes)
        return Chances(wins / runs, captures / runs)

    def patrol_fame(self, team: str, orders: list[Order], runs: int) -> float:
        """The mean Fame that a team's patrols earn, with the streets to themselves."""
        paid = (reward for _ in self._played(patrol, {team: orders}, runs) for reward in self.rewards)
        return sum(each.change for each in paid if isinstance(each, CloutChanged) and each.currency == "fame") / runs

    def _played(self, phase: Callable[[Turn], None], orders: dict[str, list[Order]], runs: int) -> Iterator[None]:
        for _ in range(runs):
            self.outcomes, self.rewards, self._roll_offs = [], [], {}
            self.units = [unit for team, own in orders.items() for unit in units_of(team, own)]
            check_focus(self)
            phase(self)
            yield
