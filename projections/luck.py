"""Do the dice hate anyone? Each hero's and team's faces, against what fair dice would show."""

from collections import Counter
from collections.abc import Iterable
from math import erfc, sqrt

from msgspec import Struct

from events.dice import Rolled
from events.games import game_at
from projections.cast import team_of_each, teams_in
from projections.chance import ways_to_total
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.state import State

# Rolls that pick among options or break ties. A high face is no better in them, or they would swamp the other rolls.
_NOT_COUNTED = {"roll-off", "table-entry"}
# Up to this many faces in all, the chance is exact. Past it the normal curve is close.
_EXACT_UP_TO = 600
_NOTABLE, _REMARKABLE = 0.05, 0.001


class Luck(Struct, frozen=True):
    """How lucky the dice of one hero or team have been.

    `hero` is None in a team's own row. For someone in another game, `team` is that game's title. `chance` is how often
    fair dice stray this far from `expected`, either way. `chance_for_any` is how often they do so for at least one of
    the heroes, or teams, that are compared; `verdict` goes by that.
    """

    team: str
    hero: str | None
    rolls: int
    dice: int
    expected: float
    actual: int
    chance: float
    chance_for_any: float
    verdict: str


class _Tally:
    def __init__(self) -> None:
        self.rolls = self.actual = 0
        self.sides: Counter[int] = Counter()

    def add(self, roll: Rolled) -> None:
        self.rolls += 1
        self.sides.update(roll.sides)
        # Where low wins, a die counts upside down, so that more is always luckier.
        self.actual += sum(roll.sides) + len(roll.sides) - sum(roll.faces) if roll.low_wins else sum(roll.faces)

    @property
    def expected(self) -> float:
        return sum(count * (size + 1) for size, count in self.sides.items()) / 2

    def chance(self) -> float:
        strayed = abs(self.actual - self.expected)
        if sum(size * count for size, count in self.sides.items()) <= _EXACT_UP_TO:
            ways = ways_to_total(self.sides.elements())
            return sum(n for total, n in ways.items() if abs(total - self.expected) >= strayed) / sum(ways.values())
        variance = sum(count * (size**2 - 1) / 12 for size, count in self.sides.items())
        return erfc(max(0, strayed - 0.5) / sqrt(2 * variance)) if variance else 1.0


def luck(state: State, rolls: Iterable[Rolled]) -> list[Luck]:
    """A row for each team and each of its members; then one for everyone else who has rolled in a game."""
    members, team_of = teams_in(state), team_of_each(state)
    teams, heroes = ({id: _Tally() for id in ids} for ids in (members, team_of))
    games = {game: hooks_of(game) for game in state.games_in_play()}
    without_teams = [game for game, hooks in games.items() if not hooks.members(state)]
    others = {(game, id): _Tally() for game in without_teams for id in games[game].people(state)}
    for roll in (each for each in rolls if each.purpose not in _NOT_COUNTED and each.source != "forced"):
        game = game_at(roll.address)
        if game and roll.purpose in hooks_of(game).choices:
            continue
        if game in without_teams:
            tallies = [others.get((game, roll.by))]
        else:
            tallies = [teams.get(team_of.get(roll.by, roll.by)), heroes.get(roll.by)]
        for tally in filter(None, tallies):
            tally.add(roll)
    teams_compared, heroes_compared = (sum(bool(t.rolls) for t in each.values()) for each in (teams, heroes))
    name, rows = Glossary(state), []
    for team in sorted(members):
        rows.append(_row(name(team), None, teams[team], teams_compared))
        rows += [_row(name(team), name(hero), heroes[hero], heroes_compared) for hero in members[team]]
    rolled = {key: tally for key, tally in others.items() if tally.rolls}
    for (game, id), tally in rolled.items():
        rows.append(_row(games[game].title, games[game].people(state)[id], tally, len(rolled)))
    return rows


def _row(team: str, hero: str | None, tally: _Tally, compared: int) -> Luck:
    chance = tally.chance()
    for_any = max(chance, 1 - (1 - chance) ** compared)
    way = "lucky" if tally.actual > tally.expected else "unlucky"
    if for_any > _NOTABLE:
        verdict = "ordinary"
    elif for_any > _REMARKABLE:
        verdict = way
    else:
        verdict = f"very {way}"
    rounded = (float(f"{each:.3g}") for each in (chance, for_any))
    return Luck(
        team,
        hero,
        tally.rolls,
        tally.sides.total(),
        tally.expected,
        tally.actual,
        next(rounded),
        next(rounded),
        verdict,
    )
