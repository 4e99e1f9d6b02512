"""Fitting a mission's foes and reward to the teams. docs/missions.md has the method, and how well it does."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import fmean, median
from typing import NamedTuple

from events import limits
from events.mystery_men.announcements import Mission
from events.mystery_men.orders import Order
from ledger.games.mystery_men.odds.rehearsal import Rehearsal, free_heroes, teams_able_to_act


class Grade(NamedTuple):
    """What a difficulty asks for.

    The aims are the median team's chance as the season opens and as it closes. `henchmen` is their Power in all, as a
    share of that team's. `speeds` are the villain's possible leads over its heroes. `premium` is the mean Fame of an
    attempt, as a multiple of a patrol's.
    """

    first_aim: float
    last_aim: float
    henchmen: float
    speeds: tuple[int, ...]
    premium: float


GRADES = {
    "easy": Grade(0.79, 0.71, 0.3, (-1, 0), 1.0),
    "fair": Grade(0.49, 0.41, 0.5, (0, 0, 1), 1.25),
    "hard": Grade(0.16, 0.08, 0.75, (0, 1), 1.25),
}
# A long shot is meant for two teams, so its reward stops growing at this chance.
_LONGEST_ODDS_PAID = 0.3
# How much more a mission pays as the season closes.
_RISE = 0.25
_MOST_TEAMS_TRIED = 7
_ROUGH_RUNS, _RANKING_RUNS, _FINE_RUNS, _PATROL_RUNS = 40, 50, 260, 100
_NEAR_ENOUGH, _MOST_STEPS = 0.03, 6


class Fitting:
    """`progress` runs from 0 in the season's first issue to 1 in its last."""

    def __init__(self, rehearsal: Rehearsal, progress: float) -> None:
        self._rehearsal, self.progress = rehearsal, progress
        self._all_teams = teams_able_to_act(rehearsal.season)
        # Leaving out as many of the mightiest as of the weakest keeps the median.
        ends = ceil(max(0, len(self._all_teams) - _MOST_TEAMS_TRIED) / 2)
        self._teams = self._all_teams[ends : len(self._all_teams) - ends]
        ratings = [[hero.ratings for hero in free_heroes(rehearsal.season, team)] for team in self._teams]
        self.team_power = median(sum(each.power for each in team) for team in ratings)
        self.hero_speed = round(median(fmean(each.speed for each in team) for team in ratings))
        self.best_wits = round(median(max(each.wits for each in team) for team in ratings))
        self._patrol_fame = self._fame_on_patrol()

    def aim(self, grade: Grade) -> float:
        return grade.first_aim + (grade.last_aim - grade.first_aim) * self.progress

    def fame(self, grade: Grade, chance: float) -> int:
        worth = self._patrol_fame * grade.premium * (1 + _RISE * self.progress)
        return min(limits.AMOUNT, max(1, ceil(worth / max(chance, _LONGEST_ODDS_PAID))))

    def villain_power(self, with_power: Callable[[int], Mission], aim: float) -> tuple[int, float]:
        """The villain's Power that brings the median team's chance nearest to the aim, and that chance."""
        power = self._rough_power(with_power, aim)
        ranked = sorted(self._teams, key=lambda team: self._chance(with_power(power), [team], _RANKING_RUNS))
        middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]
        tried: dict[int, float] = {}
        too_easy, too_hard = 0, limits.RATING + 1
        while too_easy < power < too_hard and len(tried) < _MOST_STEPS:
            tried[power] = self._chance(with_power(power), middle, _FINE_RUNS)
            if abs(gap := tried[power] - aim) <= _NEAR_ENOUGH:
                break
            too_easy, too_hard = (power, too_hard) if gap > 0 else (too_easy, power)
            # Near the aim, a tenth more Power takes about a tenth off the chance.
            power = max(too_easy + 1, min(too_hard - 1, power + round(power * gap)))
        return min(tried.items(), key=lambda pair: abs(pair[1] - aim))

    def _rough_power(self, with_power: Callable[[int], Mission], aim: float) -> int:
        low, high = 1, min(limits.RATING, ceil(2 * self.team_power))
        while high - low > max(1, low // 8):
            power = (low + high) // 2
            easier = self._chance(with_power(power), self._teams, _ROUGH_RUNS) > aim
            low, high = (power, high) if easier else (low, power)
        return high

    def _chance(self, mission: Mission, teams: Sequence[str], runs: int) -> float:
        """The mean chance of these teams, each alone, over `runs` in all."""
        return fmean(self._rehearsal.chances(mission, [team], ceil(runs / len(teams))).win for team in teams)

    def _fame_on_patrol(self) -> float:
        """The Fame that a middling team can hope for on patrol.

        It is the best district's at least. Heroes who split up may earn more, up to their team's share of the city's.
        """
        districts = self._rehearsal.rules.districts
        paying = sorted((id for id in districts if districts[id].fame), key=lambda id: districts[id].level)
        crimes = [id for id in paying for _ in range(districts[id].level)]
        team = self._teams[len(self._teams) // 2]
        heroes = sorted(free_heroes(self._rehearsal.season, team), key=lambda hero: hero.ratings.power)
        orders = [Order(hero.id, "patrol", id, alone=True) for hero, id in zip(heroes, crimes, strict=False)]
        share = sum(districts[id].fame for id in crimes) / len(self._all_teams)
        split_up = min(share, self._rehearsal.patrol_fame(team, orders, _PATROL_RUNS))
        return max([1, split_up, *(each.fame for each in districts.values())])
