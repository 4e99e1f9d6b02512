"""Everyone who can roll, boast or dispute, in any game."""

from collections.abc import Mapping, Sequence

from events.ids import REFEREE
from projections.games import games_in_use
from projections.state import State


def cast_of(state: State) -> dict[str, list[str]]:
    """Each id with its names, the present one first."""
    games = games_in_use(state)
    several = {id: list(names) for game in games for id, names in game.all_names(state).items()}
    others = {id: [name] for game in games for id, name in game.people(state).items() if id not in several}
    # A game may have a name of its own for the referee.
    referee = list(dict.fromkeys([*others.get(REFEREE, ()), "Referee", "Narrator"]))
    return {**others, **several, REFEREE: referee}


def teams_in(state: State) -> Mapping[str, Sequence[str]]:
    """Each team, with its present members."""
    return {team: members for game in games_in_use(state) for team, members in game.members(state).items()}


def team_of_each(state: State) -> dict[str, str]:
    """The team of everyone who is or was on one."""
    return {id: team for game in games_in_use(state) for id, team in game.team_of(state).items()}
