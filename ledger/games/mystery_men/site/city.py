"""The map of the city. House rules can add and close districts, so it is laid out afresh each time."""

import textwrap
from collections.abc import Sequence
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from events.base import Event
from events.mystery_men.rules import District
from events.mystery_men.turn import CrimeThwarted, Patrolled
from projections.state import State

# The rules give no geography. This puts Downtown in the middle, and the docks on the shore.
_PLAN = (
    "pokey-oaks-suburbs", "cathedral-heights", "shadow-hill",
    "townsville-business-district", "downtown", "the-cauldron",
    "airport", "burns-industrial-park", "bludhaven-docks",
)  # fmt: skip
_COLUMNS, _WIDTH, _HEIGHT, _MARGIN, _SHORE = 3, 116, 136, 6, 34


class Patrol(NamedTuple):
    team: str
    heroes: list[str]
    thwarted: int


class Quarter(NamedTuple):
    """One district on the map. `x` is its middle, and `y` its top."""

    district: District
    outline: str
    x: int
    y: int
    lines: list[str]
    headquarters: list[str]
    patrols: list[Patrol]


class City(NamedTuple):
    quarters: list[Quarter]
    shore: int
    height: int


def city_of(state: State, turn: Sequence[Event]) -> City:
    """Lays out the map. `turn` has the outcomes of the last resolution."""
    districts, teams = state.rules.mystery_men.districts, state.mystery_men.active_teams()
    ids = [*(id for id in _PLAN if id in districts), *sorted(districts.keys() - set(_PLAN))]
    quarters = []
    for number, id in enumerate(ids):
        row, column = divmod(number, _COLUMNS)
        quarters.append(
            Quarter(
                districts[id],
                _outline(column, row),
                _MARGIN + column * _WIDTH + _WIDTH // 2,
                _MARGIN + row * _HEIGHT,
                textwrap.wrap(districts[id].name, 17, max_lines=2, placeholder="…", break_on_hyphens=False),
                [team.id for team in teams if team.sheet.headquarters == id],
                _patrols(id, turn),
            )
        )
    shore = _MARGIN + ceil(len(ids) / _COLUMNS) * _HEIGHT
    return City(quarters, shore, shore + _SHORE)


def _patrols(district: str, turn: Sequence[Event]) -> list[Patrol]:
    heroes: dict[str, list[str]] = {}
    for event in turn:
        if isinstance(event, Patrolled) and event.district == district:
            heroes.setdefault(event.team, []).extend(event.heroes)
    wins = [event.team for event in turn if isinstance(event, CrimeThwarted) and event.district == district]
    return [Patrol(team, own, wins.count(team)) for team, own in heroes.items()]


def _outline(column: int, row: int) -> str:
    """The points of a district's outline: its corners and the middle of each side, which its neighbours share."""
    around = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
    return " ".join(_corner(2 * column + across, 2 * row + down) for across, down in around)


def _corner(across: int, down: int) -> str:
    """A point on the map. It is a little off the grid, as streets are, and the same each time."""
    x, y = (byte % 9 - 4 for byte in sha256(f"{across},{down}".encode()).digest()[:2])
    return f"{_MARGIN + across * _WIDTH // 2 + x},{_MARGIN + down * _HEIGHT // 2 + y}"
