"""What makes a team legal."""

from collections import Counter
from collections.abc import Iterator

from events import limits
from events.errors import Fault
from events.ids import REFEREE
from events.mystery_men.rules import Rules
from events.mystery_men.teams import HeroSheet, TeamSheet
from events.mystery_men.values import RATINGS
from ledger.games.mystery_men.rules.records import has_a_record
from projections.cast import cast_of
from projections.mystery_men.directories import district_names
from projections.names import name_key
from projections.state import State

# How many points a new team's dearest hero may cost above its cheapest.
COST_SPREAD = 1
_CARRY = "a team from a campaign begun on paper can be added with --carried-over"


class KeyFault(Fault):
    """A fault in one key of a team or of a hero, so that the reader of a file can point to it."""

    bearer: TeamSheet | HeroSheet
    key: str


def _at(bearer: TeamSheet | HeroSheet, key: str, message: str, hint: str) -> KeyFault:
    fault = KeyFault(message, hint)
    fault.bearer, fault.key = bearer, key
    return fault


def score_cost(score: int, rules: Rules) -> int | None:
    """What one rating of a new hero costs, or None if it cannot be bought."""
    if rules.creation_costs == "flat":
        return score
    return rules.schedule_costs[score - 1] if 1 <= score <= len(rules.schedule_costs) else None


def rating_costs(hero: HeroSheet, rules: Rules) -> list[int] | None:
    """What each rating costs, or None if one of them cannot be bought."""
    costs = [cost for rating in RATINGS if (cost := score_cost(hero.ratings.of(rating), rules)) is not None]
    return costs if len(costs) == len(RATINGS) else None


def unspent_points(sheet: TeamSheet, rules: Rules) -> int:
    return rules.creation_points - sum(sum(rating_costs(hero, rules) or ()) for hero in sheet.heroes)


def size_faults(count: int, rules: Rules) -> Iterator[Fault]:
    if not rules.fewest_heroes <= count <= rules.most_heroes:
        yield Fault(
            f"a team has {rules.fewest_heroes} to {rules.most_heroes} heroes, and this one has {count}",
            "add or remove a hero",
        )


def creation_faults(sheet: TeamSheet, rules: Rules) -> Iterator[Fault]:
    """The faults under the rules that apply only to a new team. Its size is checked by `size_faults`."""
    if any(sheet.balances.values()) or any(hero.xp for hero in sheet.heroes):
        yield Fault("a new team starts with no Fame, Fortune, Luck or XP", _CARRY)
    if has_a_record(sheet):
        yield Fault("a new team starts with no arrests, captives, neglect, projects or awards", _CARRY)
    other = "flat" if rules.creation_costs == "schedule" else "schedule"
    choice = f'these are the costs under creation_costs = "{rules.creation_costs}"; the other choice is "{other}"'
    costs = []
    for hero in sheet.heroes:
        if (each := rating_costs(hero, rules)) is not None:
            costs.append((hero.name, each))
        else:
            yield _at(
                hero,
                next(each for each in RATINGS if not 1 <= hero.ratings.of(each) <= len(rules.schedule_costs)),
                f"{hero.name} is {hero.ratings}, and a new hero's ratings run from 1 to {len(rules.schedule_costs)}",
                f"{choice}; {_CARRY}",
            )
    totals = [sum(each) for _, each in costs]
    sums = "; ".join(f"{name} {_sum_in_words(each)}" for name, each in costs)
    if sum(totals) > rules.creation_points:
        yield Fault(f"the team costs {sum(totals)} points, and may cost {rules.creation_points}: {sums}", choice)
    if totals and max(totals) - min(totals) > COST_SPREAD:
        yield Fault(f"heroes must cost within {COST_SPREAD} point of each other: {sums}", choice)


def _sum_in_words(costs: list[int]) -> str:
    return f"{' + '.join(map(str, costs)).replace('+ -', '- ')} = {sum(costs)}"


def roster_faults(sheet: TeamSheet) -> Iterator[Fault]:
    """The faults under the rules that apply to every team, even a carried-over or edited one."""
    if not 1 <= len(sheet.heroes) <= limits.HEROES_IN_A_TEAM:
        yield Fault(
            f"a team needs a hero, and the limit is {limits.HEROES_IN_A_TEAM}",
            "add or remove a hero",
        )
    if any(hero.xp is not None and not 0 <= hero.xp <= limits.AMOUNT for hero in sheet.heroes):
        yield Fault(f"XP runs from 0 to the limit of {limits.AMOUNT:,}", "correct the xp line")


def names_in_use(state: State) -> dict[str, list[str]]:
    """The names that a newcomer cannot have, by id. A name from another game is the same hero, and no clash."""
    season = state.mystery_men
    return {
        id: names for id, names in cast_of(state).items() if id in season.teams or id in season.heroes or id == REFEREE
    }


def name_faults(state: State, sheet: TeamSheet, editing: bool) -> Iterator[Fault]:
    """The faults in the names of a team and its heroes.

    Teams and heroes share one space of names, old names and nicknames included.
    """
    season, cast = state.mystery_men, names_in_use(state)
    # An edit gives the team's nicknames afresh, so those that it has now are in nobody's way.
    team = season.teams.get(sheet.id)
    lapsing = {name for bearer in (_bearers(team.sheet) if team else ()) for name in bearer.nicknames}
    owners = {
        name_key(name): id for id, names in cast.items() for name in (id, *names) if name == id or name not in lapsing
    }
    # An edit may keep the team's own names, and take on a hero who has left any team.
    free = {id for id, hero in season.heroes.items() if hero.departed or hero.team == sheet.id}
    bearers = _bearers(sheet)
    keys = Counter(name_key(bearer.name) for bearer in bearers)
    ids = Counter(bearer.id for bearer in bearers)
    repeated = set()
    for bearer in bearers:
        key = name_key(bearer.name)
        owner = owners.get(key, bearer.id if bearer.id in cast else None)
        is_own = editing and owner == bearer.id and (bearer is sheet or owner in free)
        if not bearer.id or not key:
            yield Fault(f'the name "{bearer.name}" has no letter or digit', "choose another name")
        elif (keys[key] > 1 or ids[bearer.id] > 1) and key not in repeated:
            repeated.add(key)
            yield _at(bearer, "name", f'the name "{bearer.name}" is used twice', "give each a name of its own")
        elif owner and not is_own:
            yield _at(bearer, "name", *_taken(state, bearer.name, owner))
    if any(bearer.nicknames for bearer in bearers):
        yield from _nickname_faults(state, bearers, owners)


def _bearers(sheet: TeamSheet) -> list[TeamSheet | HeroSheet]:
    return [sheet, *sheet.heroes]


def _nickname_faults(state: State, bearers: list[TeamSheet | HeroSheet], owners: dict[str, str]) -> Iterator[Fault]:
    cast = cast_of(state)
    # Each name in use, with the id and the present name of whatever has it.
    taken = {name_key(name): ("", names[0]) for names in district_names(state).values() for name in names}
    taken |= {name_key(names[0]): (id, names[0]) for id, names in cast.items()}
    taken |= {key: (id, cast[id][0]) for key, id in owners.items()}
    taken |= {name_key(bearer.name): (bearer.id, bearer.name) for bearer in bearers}
    for bearer in bearers:
        for nickname in bearer.nicknames:
            id, name = taken.setdefault(name_key(nickname), (bearer.id, bearer.name))
            if id != bearer.id:
                message = f'{bearer.name} cannot have the nickname "{nickname}", which means {name}'
                yield _at(bearer, "nicknames", message, "choose another")


def _taken(state: State, name: str, owner: str) -> Fault:
    season = state.mystery_men
    if owner == REFEREE:
        return Fault(f'the name "{name}" is kept for the referee', "choose another name")
    if owner in season.teams:
        hint = "choose another name, or change that team with campaign team edit"
        return Fault(f'the name "{name}" is taken by the team {season.teams[owner].name}', hint)
    hero = season.heroes[owner]
    return Fault(f'the name "{name}" is taken by {hero.name} of {season.teams[hero.team].name}', "choose another name")
