"""Finding crime, fighting it, and bumping into each other."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from events.ids import REFEREE
from events.mystery_men.rules import District, Gang
from events.mystery_men.turn import CrimesReported, CrimeThwarted, Patrolled, PatrolsMet
from events.mystery_men.values import Foe, Ratings
from ledger.games.mystery_men.rules.combat import fight, trade_blows
from ledger.games.mystery_men.rules.experience import arrests, xp_for
from ledger.games.mystery_men.rules.turn import Turn, Unit


def patrol(turn: Turn) -> None:
    for id, units in turn.units_by_target("patrol").items():
        _patrol_district(turn, id, turn.rules.districts[id], units)


def _patrol_district(turn: Turn, id: str, district: District, units: dict[str, Unit]) -> None:
    path, crimes = f"patrol/{id}", district.level
    if turn.rules.crimes_per_district == "d3":
        crimes = turn.roll(f"{path}/crimes", REFEREE, "crimes", sides=(3,)).total
    turn.emit(CrimesReported(id, crimes))
    merits = {unit.id: (_search(turn, unit), turn.luck(unit.team)) for unit in units.values()}
    arrivals = [units[unit] for unit in turn.ranked(f"{path}/tie", units, merits.__getitem__)]
    for number, unit in enumerate(arrivals, 1):
        turn.emit(Patrolled(id, unit.team, unit.heroes, number if number <= crimes else None))
        if number <= crimes:
            _fight_crime(turn, f"{path}/crime-{number}", unit, district)
    for first, second in _pair_off(arrivals[crimes:]):
        _meet(turn, f"{path}/meeting/{first.id}", first, second)


def _search(turn: Turn, unit: Unit) -> int:
    hero, modifiers = turn.sharpest(unit.heroes, "patrol")
    at_home = turn.season.teams[unit.team].sheet.headquarters == unit.target
    modifiers["headquarters"] = turn.rules.headquarters_bonus if at_home else 0
    modifiers["tipsters"] = turn.rules.tipster_bonus if unit.paid else 0
    return turn.roll(f"patrol/{unit.target}/search/{unit.id}", hero, "patrol", modifiers).total


def _fight_crime(turn: Turn, path: str, unit: Unit, district: District) -> None:
    table = getattr(turn.rules.crooks, turn.rules.creation_costs)
    gangs: Sequence[Gang] = getattr(table, f"level_{district.level}")
    foes = crooks_of(turn.choose(f"{path}/crooks", REFEREE, "crooks", gangs), turn.rules.crooks.tag)
    if fight(turn, path, unit.heroes, foes).result == "won":
        turn.emit(CrimeThwarted(unit.target, unit.team), arrests(unit.team, foes))
        turn.reward(unit.team, district.reward, "patrol", unit.target)
        xp = xp_for(foes, [turn.hero(id) for id in unit.heroes], turn.rules)
        turn.share_xp(xp, unit.heroes, "patrol", unit.target)


@lru_cache(maxsize=100)
def crooks_of(gang: Gang, tag: str) -> tuple[Foe, ...]:
    return tuple(
        Foe(f"foe.crook-{number}", f"Crook {number}", Ratings(crook, crook, crook, crook), (tag,))
        if isinstance(crook, int)
        else Foe(f"foe.villain-{number}", f"Villain {number}", Ratings(*crook))
        for number, crook in enumerate(gang, 1)
    )


def _pair_off(idle: list[Unit]) -> Iterator[tuple[Unit, Unit]]:
    """Pairs up the patrols that found no crime: in order of arrival, each with the next of another team."""
    waiting: list[Unit] = []
    for unit in idle:
        if waiting and waiting[0].team != unit.team:
            yield waiting.pop(0), unit
        else:
            waiting.append(unit)


def _meet(turn: Turn, path: str, first: Unit, second: Unit) -> None:
    teams = (first.team, second.team)
    if turn.roll(path, REFEREE, "meeting", needs=turn.rules.mistaken_identity_on + 1).passed:
        turn.emit(PatrolsMet(first.target, teams))
        return
    brawlers = tuple(
        turn.best(f"{path}/brawler", unit.heroes, lambda id: turn.hero(id).ratings.power) for unit in (first, second)
    )
    turn.emit(PatrolsMet(first.target, teams, brawlers))
    trade_blows(turn, path, *brawlers)
