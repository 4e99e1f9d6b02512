"""Work with no fighting in it: projects and publicity."""

from typing import cast

from events.mystery_men.turn import CloutChanged, ProjectAdvanced, ProjectWon, PublicitySought
from events.mystery_men.values import Currency
from ledger.games.mystery_men.rules.turn import Turn


def work_on_projects(turn: Turn) -> None:
    working = turn.units_by_target("project")
    for id, project in sorted(turn.season.projects().items()):
        for unit in working.get(id, {}).values():
            added = sum(turn.hero(hero).ratings.wits for hero in unit.heroes)
            before = turn.season.progress.get(id, {}).get(unit.team, 0)
            turn.emit(ProjectAdvanced(id, unit.team, unit.heroes, added, before + added))
        progress = turn.season.progress.get(id, {})
        if done := [team for team in turn.orders if progress.get(team, 0) >= project.target]:
            winner = turn.best(f"project/{id}/tie", done, turn.luck)
            turn.emit(ProjectWon(id, winner))
            turn.reward(winner, project.reward, "project", id)


def seek_publicity(turn: Turn) -> None:
    for target, units in turn.units_by_target("publicity").items():
        currency = cast(Currency, target)
        for unit in units.values():
            successes = sum(_publicise(turn, hero, currency) for hero in unit.heroes)
            if gain := min(successes, turn.rules.publicity_cap):
                turn.rewards.append(CloutChanged(unit.team, currency, gain, "publicity"))


def _publicise(turn: Turn, hero: str, currency: Currency) -> bool:
    _, modifiers = turn.sharpest([hero], "publicity")
    roll = turn.roll(f"publicity/{hero}", hero, "publicity", modifiers, needs=turn.rules.publicity_needs)
    turn.emit(PublicitySought(hero, currency, roll.passed))
    return roll.passed
