"""Drawing a draft's names and plots from random tables, with nothing repeated while there is a choice."""

import re
from collections.abc import Callable
from itertools import chain, count
from random import Random
from typing import NamedTuple

from events import limits
from events.random_tables import Entry
from ledger.files.blanks import blank
from ledger.files.table_file import read_table
from ledger.files.text import Text
from ledger.games.mystery_men.drafts.past import Past
from projections.names import name_key
from projections.state import State

# It leaves room for the number that tells two of a name apart.
_LONGEST_NAME = limits.NAME_LENGTH - 10


class Plot(NamedTuple):
    name: str
    headline: str
    on_success: str
    on_failure: str


class Character(NamedTuple):
    name: str
    tags: tuple[str, ...]


class Casting:
    """A table that the campaign holds takes the place of the built-in one of the same name."""

    def __init__(self, state: State, past: Past, random: Random) -> None:
        self._past, self._random = past, random
        own = {name_key(table.name): table for table in state.tables.values()}
        self._entries = {
            name: (own.get(name) or read_table(Text(name, blank(name)))).entries
            for name in ("villains", "henchmen", "plots", "hideouts", "titles")
        }
        season = state.mystery_men
        # Players give orders by name, so nothing new may read like a name in use.
        in_use = chain(
            *season.team_names().values(),
            *season.hero_names().values(),
            (project.name for project in season.carried_projects.values()),
            (district.name for district in state.rules.mystery_men.districts.values()),
        )
        self._taken = set(map(name_key, in_use))

    def reserve(self, name: str) -> None:
        self._taken.add(name_key(name))

    def character(self, table: str) -> Character:
        name, note = self._named(table)
        tags = (" ".join(tag.split())[:_LONGEST_NAME] for tag in note.split(",") if name_key(tag))
        return Character(name, tuple(tags))

    def plot(self, table: str, villain: str, captives: str = "") -> Plot:
        name, note = self._named(table)
        parts = (_filled(part.strip(), villain, captives)[: limits.TEXT_LENGTH] for part in f"{note}||".split("|"))
        return Plot(name, next(parts), next(parts), next(parts))

    def title(self, villain: str) -> str:
        def last_used(entry: Entry) -> int:
            start, _, end = _whole(entry).partition("{villain}")
            titles = self._past.titles
            return max((titles[each] for each in titles if each.startswith(start) and each.endswith(end)), default=0)

        return _filled(_whole(self._freshest("titles", last_used)), villain)[: limits.NAME_LENGTH]

    def _named(self, table: str) -> tuple[str, str]:
        """The name and note of an entry. If the table is too short to give a name that is free, it is numbered."""

        def staleness(entry: Entry) -> tuple[bool, int]:
            return name_key(entry.name) in self._taken, self._past.names.get(name_key(entry.name), 0)

        entry = self._freshest(table, staleness)
        names = chain([entry.name[:_LONGEST_NAME]], (f"{entry.name[:_LONGEST_NAME]} No. {n}" for n in count(2)))
        name = next(name for name in names if name_key(name) not in self._taken)
        self.reserve(name)
        return name, entry.note

    def _freshest(self, table: str, staleness: Callable[[Entry], int | tuple[bool, int]]) -> Entry:
        entries = self._entries[table]
        return min(self._random.sample(entries, len(entries)), key=staleness)


def _whole(entry: Entry) -> str:
    return f"{entry.name}: {entry.note}" if entry.note else entry.name


def _filled(text: str, villain: str, captives: str = "") -> str:
    names = {"villain": villain, "captives": captives}
    return re.sub(r"\{(villain|captives)\}", lambda found: names[found[1].lower()], text, flags=re.IGNORECASE)
