"""Fitting a mission's foes and reward to the teams. docs/referees/missions.md has the method, and how well it does."""

from collections.abc import Callable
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
    share of that team's. `speed_lead` is the villain's Speed over that of its heroes. `premium` is the mean Fame of an
    attempt, as a multiple of a patrol's. It pays for the later issues that captured heroes miss.
    """

    first_aim: float
    last_aim: float
    henchmen: float
    speed_lead: int
    premium: float


GRADES = {
    "easy": Grade(0.78, 0.73, 0.35, 0, 1.4),
    "fair": Grade(0.48, 0.41, 0.5, 0, 2.25),
    "hard": Grade(0.17, 0.1, 0.55, 1, 2.25),
}
# A long shot is meant for two teams, so its reward stops growing at this chance.
_LONGEST_ODDS_PAID = 0.3
# How much more a mission pays as the season closes.
_RISE = 0.25
_MOST_TEAMS_TRIED = 7
_ROUGH_RUNS, _BATCH_RUNS, _BATCHES, _PATROL_RUNS = 40, 30, 9, 100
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
        tried: dict[int, float] = {}
        too_easy, too_hard = 0, limits.RATING + 1
        while too_easy < power < too_hard and len(tried) < _MOST_STEPS:
            tried[power] = self._median_chance(with_power(power))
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
            mission, runs = with_power(power), ceil(_ROUGH_RUNS / len(self._teams))
            easier = fmean(self._rehearsal.chances(mission, [team], runs).win for team in self._teams) > aim
            low, high = (power, high) if easier else (low, power)
        return (low + high + 1) // 2

    def _median_chance(self, mission: Mission) -> float:
        """Every team has one batch of runs. Each further batch goes to a team that now seems to be in the middle."""
        batches = {team: [self._rehearsal.chances(mission, [team], _BATCH_RUNS).win] for team in self._teams}
        for _ in range(_BATCHES):
            ranked = sorted(batches, key=lambda team: fmean(batches[team]))
            team = min(ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1], key=lambda team: len(batches[team]))
            batches[team].append(self._rehearsal.chances(mission, [team], _BATCH_RUNS).win)
        return median(map(fmean, batches.values()))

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
