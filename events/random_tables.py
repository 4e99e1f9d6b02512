"""Random tables, which any game may draw on."""

from typing import Annotated

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Rolling, Value


class Entry(Value, frozen=True):
    name: limits.Name
    note: Annotated[str, Meta(max_length=limits.NOTE_LENGTH)] = ""


class RandomTable(Value, frozen=True):
    """A list of entries to roll on. Unless it `repeats`, a roll leaves out what has already come up."""

    id: limits.Name
    name: limits.Name
    entries: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=limits.ENTRIES_IN_A_TABLE)]
    repeats: bool = True


class TableAdded(Decision, frozen=True):
    """The referee adds a random table. It replaces any table with the same id."""

    kind = "table-added"
    table: RandomTable


class TableConsulted(Rolling, frozen=True):
    """Someone rolls on a random table. `number` counts this person's rolls on this table in the issue."""

    kind = "table-consulted"
    table: str
    by: str
    number: limits.Positive
    count: Annotated[int, Meta(ge=1, le=limits.ENTRIES_IN_A_TABLE)]
    repeats: bool


class EntryDrawn(Outcome, frozen=True):
    """An entry comes up on a random table. `number` is the entry's place in its table, from 1."""

    kind = "table-entry"
    table: str
    by: str
    number: int
    entry: Entry
