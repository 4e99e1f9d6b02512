"""Random tables, which any game may draw on."""

from typing import Annotated

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Rolling, Value


class Entry(Value, frozen=True):
    name: limits.Name
    note: Annotated[str, Meta(max_length=limits.NOTE_LENGTH)] = ""


class RandomTable(Value, frozen=True):
    """Unless it `repeats`, a roll leaves out what has already come up."""

    id: limits.Name
    name: limits.Name
    entries: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=limits.ENTRIES_IN_A_TABLE)]
    repeats: bool = True


class TableAdded(Decision, frozen=True):
    """It takes the place of any table with its id."""

    kind = "table-added"
    table: RandomTable


class TableConsulted(Rolling, frozen=True):
    """`number` counts this person's rolls on this table in the issue."""

    kind = "table-consulted"
    table: str
    by: str
    number: limits.Positive
    count: Annotated[int, Meta(ge=1, le=limits.ENTRIES_IN_A_TABLE)]
    repeats: bool


class EntryDrawn(Outcome, frozen=True):
    """`number` is the entry's place in its table, from 1."""

    kind = "table-entry"
    table: str
    by: str
    number: int
    entry: Entry
