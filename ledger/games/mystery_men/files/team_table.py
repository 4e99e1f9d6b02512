"""Teams in a spreadsheet, with a row for each hero, read into the same forms as team files."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from events import limits
from events.errors import Fault, LedgerError
from ledger.files.forms import Form, Place, Source
from ledger.files.grids import Grid, column_letters
from ledger.games.mystery_men.files.team_columns import COLUMNS, TEAM, Column, column_called, value_of
from projections.names import name_key
from projections.words import listed

ROWS_ABOVE_THE_HEADINGS = 50
MOST_COLUMNS = 200
_NEEDED = ("team", "headquarters", "hero", "power", "speed", "wits", "focus")
_BY_KEY: dict[tuple[str, str], Column] = {(column.owner, column.key): column for column in COLUMNS}
Row = Sequence[str | Fault]


class TeamForms(NamedTuple):
    """A form for each team in a file, and the warnings about the file as a whole."""

    forms: list[Form]
    warnings: list[str]


def find_headings(grid: Grid) -> tuple[int, int]:
    """How many known headings the likeliest row has, and its index. Fewer than three count as none."""
    counts = [len(set(_columns_in(row).values())) for row in islice(grid.rows, ROWS_ABOVE_THE_HEADINGS + 1)]
    most = max(counts, default=0)
    return (most, counts.index(most)) if most >= 3 else (0, 0)


def read_table(grid: Grid) -> TeamForms:
    """The teams in a grid that has a row of headings."""
    if any(any(row[MOST_COLUMNS:]) for row in grid.rows):
        raise LedgerError(
            f"{grid.name} is past the limit of {MOST_COLUMNS} columns", "delete those that are not needed"
        )
    start = find_headings(grid)[1]
    headings, columns = grid.rows[start], _columns_in(grid.rows[start])
    _check_headings(f"{grid.name}, row {start + 1}", headings, columns)
    index_of = {column: index for index, column in columns.items()}
    teams: dict[str, _TeamRows] = {}
    team, passed_over = None, set()
    for number, row in enumerate(islice(grid.rows, start + 1, None), start + 2):
        if not any(row):
            continue
        cells = {columns[index]: cell for index, cell in enumerate(row) if cell and index in columns}
        if len(cells) == len(columns) and _columns_in(row) == columns:
            continue
        passed_over |= {index for index, cell in enumerate(row) if cell and index not in columns}
        if not cells:
            continue
        if TEAM in cells or team is None:
            name = cells.get(TEAM, "")
            key = name_key(name) if isinstance(name, str) else ""
            team = teams.setdefault(key, _TeamRows(grid.name, index_of, number))
        if any(row[len(headings) :]):
            where = f"{grid.name}, row {number}, column {column_letters(len(headings))}"
            raise LedgerError(f"{where}: the row has more cells than there are headings", _TOO_LONG)
        team.add_row(number, cells)
        if len(teams) > limits.TEAMS or len(team.data["heroes"]) > limits.HEROES_IN_A_TEAM:
            most = f"{limits.TEAMS} teams, or {limits.HEROES_IN_A_TEAM} heroes in a team"
            raise LedgerError(f"{grid.name}, row {number}: it is past the limit of {most}", "shorten it")
    unknown = {index for index, heading in enumerate(headings) if heading and index not in columns}
    warnings = [_not_read(grid.name, index, headings) for index in sorted(unknown | passed_over)]
    return TeamForms([Form(each.data, (), each) for each in teams.values()], warnings)


_TOO_LONG = "put a cell that holds a comma or a semicolon in quotes, or give the column a heading"


def _columns_in(row: Row) -> dict[int, Column]:
    named = {
        index: column_called(cell) for index, cell in enumerate(row[:MOST_COLUMNS]) if cell and isinstance(cell, str)
    }
    return {index: column for index, column in named.items() if column}


def _check_headings(where: str, headings: Row, columns: dict[int, Column]) -> None:
    faults, first = [], dict[Column, int]()
    for index, column in columns.items():
        if first.setdefault(column, index) != index:
            both = f"columns {column_letters(first[column])} and {column_letters(index)}"
            faults.append(Fault(f'{where}: {both} both mean "{column.heading}"', "rename or delete one of them"))
    if missing := [f'"{each}"' for each in _NEEDED if column_called(each) not in first]:
        others = [
            f'"{each:.40}"'
            for index, each in enumerate(headings)
            if isinstance(each, str) and each and index not in columns
        ]
        hint = f"these headings are not known: {listed(others[:10])}" if others else "add it"
        faults.append(Fault(f"{where}: no column is headed {listed(missing, 'or')}", hint))
    if faults:
        raise LedgerError.of(faults)


def _not_read(name: str, index: int, headings: Row) -> str:
    heading, where = headings[index] if index < len(headings) else "", f"{name}, column {column_letters(index)}"
    if not (heading and isinstance(heading, str)):
        return f"{where} has no heading, and was not read"
    if name_key(heading) in ("speciality", "specialty"):
        advice = '; give it in the columns "strong against", "weak against" and "degree"'
    else:
        close = get_close_matches(heading[:80].lower(), [column.heading for column in COLUMNS], 1, cutoff=0.75)
        advice = f'; did you mean "{close[0]}"?' if close else ""
    return f'{where}: the unknown column "{heading:.80}" was not read{advice}'


class _TeamRows(Source):
    """One team's rows, as the data of a team file. It knows the cell behind each key."""

    def __init__(self, name: str, index_of: dict[Column, int], first_row: int) -> None:
        super().__init__(name)
        self.data: dict[str, Any] = {"heroes": []}
        self._index_of = index_of
        self._rows: dict[Place, int] = {(): first_row}
        self._unread: set[Place] = set()

    def add_row(self, number: int, cells: dict[Column, str | Fault]) -> None:
        hero: dict[str, Any] = {}
        at: Place = ("heroes", len(self.data["heroes"]))
        if any(column.owner != "team" for column in cells):
            self.data["heroes"].append(hero)
            self._rows[at] = number
        for column, cell in cells.items():
            if column.owner == "team":
                self._give_team(column, cell, number)
            elif column.owner == "hero":
                hero[column.key] = self._value(column, cell, (*at, column.key))
            else:
                value = self._value(column, cell, (*at, "speciality", column.key))
                hero.setdefault("speciality", {})[column.key] = value

    def _give_team(self, column: Column, cell: str | Fault, number: int) -> None:
        place, earlier = (column.key,), self.data.get(column.key)
        earlier_row, self._rows[place] = self._rows.get(place, number), number
        value = self._value(column, cell, place)
        if earlier is None:
            self.data[column.key] = value
            return
        if value is not None and _gist(value) != _gist(earlier):
            hint = f"give it once for each team; if a new team starts here, name it under {TEAM.heading}"
            self.fault(place, f"it is not the same as in row {earlier_row}", hint)
        self._rows[place] = earlier_row

    def _value(self, column: Column, cell: str | Fault, place: Place) -> object:
        try:
            if isinstance(cell, Fault):
                raise LedgerError(*cell)
            return value_of(column, cell)
        except LedgerError as error:
            self.fault(place, error.message, error.hint)
            self._unread.add(place)
            return None

    def fault(self, place: Place, message: str, hint: str) -> None:
        # A cell that could not be read is not missing too.
        if place not in self._unread:
            super().fault(place, message, hint)

    def locate(self, place: Place, message: str) -> str:
        row = self._rows.get(place[:2]) or self._rows[()]
        owner = "speciality" if "speciality" in place else "hero" if "heroes" in place else "team"
        if not place or not (column := _BY_KEY.get((owner, str(place[-1])))):
            team = self.data.get("name")
            return f"{self.name}, row {row}{f' ({team:.80})' if team else ''}: {message}"
        message = message.removeprefix(f"{column.key}: ").replace(f"{column.key} is missing", "it is blank")
        if column not in self._index_of:
            return f'{self.name}, row {row}: no column is headed "{column.heading}"'
        return f"{self.name}, row {row}, column {column_letters(self._index_of[column])} ({column.heading}): {message}"

    def how_to_give(self, key: str) -> str:
        return "fill it in or, if the row is only a note, delete the row"


def _gist(value: object) -> object:
    return " ".join(str(value).casefold().split())
