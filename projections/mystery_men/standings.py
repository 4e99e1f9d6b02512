"""The rankings, the heroes' ratings and the awards."""

from bisect import bisect_right
from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from events.mystery_men.values import CURRENCIES, RATINGS
from projections.cast import cast_of
from projections.mystery_men.state import Hero, Season, Team
from projections.names import name_key
from projections.state import State
from projections.words import listed, told_apart

BY_RULING = "by ruling"
_COMPARED = {name: name.title() for name in (*CURRENCIES, *RATINGS)} | {
    "xp": "XP",
    "neglect": "neglect",
    "status": "is",
}


class Standing(Struct, frozen=True):
    """A team's row in the standings.

    `rank` goes by Fame, and tied teams share it. `average_rank` is the mean of its ranks in Fame, Fortune and Luck.
    """

    rank: int
    team: str
    fame: int
    fortune: int
    luck: int
    champion_index: int
    average_rank: float


class RosterEntry(Struct, frozen=True):
    """A hero's row in the roster. `status` is active, captive or retired."""

    team: str
    hero: str
    power: int
    speed: int
    wits: int
    focus: int
    xp: Fraction
    neglect: int
    status: str


class Award(Struct, frozen=True):
    award: str
    winners: list[str]
    basis: str


def standings(state: State) -> list[Standing]:
    return list(standings_by_id(state).values())


def standings_by_id(state: State) -> dict[str, Standing]:
    season = state.mystery_men
    teams = season.active_teams()
    scores = {currency: sorted(team.clout[currency] for team in teams) for currency in CURRENCIES}

    def standing(team: Team) -> Standing:
        ranks = [1 + len(teams) - bisect_right(scores[each], team.clout[each]) for each in CURRENCIES]
        fame, fortune, luck = (team.clout[currency] for currency in CURRENCIES)
        index = champion_index(season, team)
        return Standing(ranks[0], team.name, fame, fortune, luck, index, round(sum(ranks) / len(ranks), 2))

    rows = {team.id: standing(team) for team in teams}
    return dict(sorted(rows.items(), key=lambda item: (item[1].rank, -item[1].champion_index)))


def champion_index(season: Season, team: Team) -> int:
    best = max((hero.ratings.of(rating) for hero in season.members(team.id) for rating in RATINGS), default=0)
    return sum(team.clout.values()) + best


def roster(state: State, team: str | None = None) -> list[RosterEntry]:
    return list(roster_by_id(state, team).values())


def roster_by_id(state: State, team: str | None = None) -> dict[str, RosterEntry]:
    season = state.mystery_men
    return {
        hero.id: RosterEntry(
            season.teams[id].name,
            hero.name,
            hero.ratings.power,
            hero.ratings.speed,
            hero.ratings.wits,
            hero.ratings.focus,
            hero.xp,
            hero.neglect,
            status_of(season, hero),
        )
        for id in ([team] if team else sorted(season.teams))
        for hero in season.members(id)
    }


def status_of(season: Season, hero: Hero) -> str:
    return "retired" if season.teams[hero.team].retired else "captive" if hero.captive else "active"


def awards(state: State) -> list[Award]:
    season, rows = state.mystery_men, standings(state)
    teams = season.active_teams()
    heroes = {hero.name: hero.ratings.value for team in teams for hero in season.members(team.id)}
    given = [
        _best("Saved the World", {row.team: row.fame for row in rows}, "{} Fame"),
        _best(
            "World's Greatest Superheroes",
            {row.team: row.champion_index for row in rows},
            "Champion Index {}",
        ),
        _best("Best Average Rank", {row.team: row.average_rank for row in rows}, "mean rank {:.2f}", lowest=True),
        _best("America's Greatest Hero", heroes, "ratings total {}"),
        _record("Largest Arrest Record", {team.name: team.arrests for team in teams}, "{} beaten"),
        _record("Mightiest Villain Defeated", {team.name: team.mightiest for team in teams}, "a foe of value {}"),
        _record(
            "Most Effective Street Crime Fighters",
            {team.name: team.crimes_thwarted for team in teams},
            "{} thwarted",
        ),
    ]
    cast = cast_of(state)
    by_name = {award.award: award for award in given} | {
        award: Award(award, [cast[id][0] for id in winners if id in cast], BY_RULING)
        for award, winners in season.ruled_awards.items()
    }
    if season.world_ended:
        return [Award(award, [], "the world was destroyed") for award in by_name]
    return list(by_name.values())


def carried_awards(state: State) -> dict[int, list[Award]]:
    """The awards that were won before the ledger began, by season."""
    cast, usual = cast_of(state), {name_key(each.award): each.award for each in awards(state)}
    seasons: dict[int, dict[str, list[str]]] = {}
    for id, won in state.mystery_men.past_awards.items():
        for each in won:
            award = usual.setdefault(name_key(each.award), each.award)
            seasons.setdefault(each.season, {}).setdefault(award, []).append(cast[id][0])
    return {
        number: [Award(award, sorted(given[award]), "carried over") for award in usual.values() if award in given]
        for number, given in sorted(seasons.items())
    }


def _best(award: str, scores: Mapping[str, float], basis: str, lowest: bool = False) -> Award:
    if not scores:
        return Award(award, [], "nobody yet")
    best = (min if lowest else max)(scores.values())
    return Award(award, sorted(name for name in scores if scores[name] == best), basis.format(best))


def _record(award: str, scores: Mapping[str, int], basis: str) -> Award:
    """An award for the highest count. A count of 0 cannot win it."""
    return _best(award, {name: score for name, score in scores.items() if score}, basis)


def differences(before: State, after: State) -> list[str]:
    """A line for each team, hero and award that differs."""
    lines = []
    for old, new in (
        (standings_by_id(before), standings_by_id(after)),
        (roster_by_id(before), roster_by_id(after)),
    ):
        for id in {**old, **new}:
            row = new.get(id) or old[id]
            who = row.hero if isinstance(row, RosterEntry) else row.team
            if id not in old or id not in new:
                lines.append(f"{who} {'is now' if id in new else 'is no longer'} in play.")
            elif changed := [
                f"{label} " + ", not ".join(told_apart(getattr(new[id], field), getattr(old[id], field)))
                for field, label in _COMPARED.items()
                if getattr(old[id], field, None) != getattr(new[id], field, None)
            ]:
                lines.append(f"{who}: {'; '.join(changed)}.")
    was = {award.award: award.winners for award in awards(before)}
    return lines + [
        f"{award.award}: {listed(award.winners) or 'nobody'}, not {listed(was.get(award.award, ())) or 'nobody'}."
        for award in awards(after)
        if award.winners != was.get(award.award)
    ]
