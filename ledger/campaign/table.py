"""`campaign.table`"""

from collections.abc import Sequence
from typing import BinaryIO

from msgspec import Struct, structs

from events import limits
from events.errors import LedgerError
from events.ids import REFEREE
from events.random_tables import EntryDrawn, RandomTable, TableAdded, TableConsulted
from events.records import readable
from ledger.files.table_file import read_table
from ledger.files.text import StrPath, read_text
from ledger.rules.checks import next_number
from ledger.store.points import Point
from ledger.transactions.inputs import number_of, table_id
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.cast import cast_of
from projections.names import find, id_for


class TableListed(Struct, frozen=True):
    table: str
    entries: int
    repeats: bool


class TableEntry(Struct, frozen=True):
    """One entry of a random table. `drawn` says that it has come up in the open issue."""

    number: int
    name: str
    note: str
    drawn: bool


class Drawn(Struct, frozen=True):
    number: int
    name: str
    note: str
    address: str


class Tables(CommandGroup):
    def add(self, file: StrPath | BinaryIO, *, replace: bool = False, timeline: str | None = None) -> TableListed:
        """Adds a random table from a file. With `replace`, it may take the place of a table of the same name."""
        table = read_table(read_text(file, "a table file"))

        def add(transaction: Transaction) -> TableListed:
            id = id_for(table.name, {id: [each.name] for id, each in transaction.state.tables.items()})
            if id in transaction.state.tables and not replace:
                raise LedgerError(f"there is already a table called {table.name}", "rename it, or add --replace")
            transaction.make(TableAdded(structs.replace(table, id=id), issue=transaction.issue))
            return _listed(table)

        return self._workspace.record(timeline, add)

    def show(self, name: str, *, at: Point | None = None, timeline: str | None = None) -> list[TableEntry]:
        state = self._workspace.view(at, timeline).state
        table = state.tables[table_id(state, name)]
        drawn = set(state.drawn.get(table.id, ()))
        return [
            TableEntry(number, each.name, each.note, number in drawn) for number, each in enumerate(table.entries, 1)
        ]

    def roll(
        self,
        name: str,
        *,
        count: int | None = None,
        repeats: bool | None = None,
        by: str = REFEREE,
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> list[Drawn]:
        """Rolls on a random table.

        `repeats` is by default as the table says. `count` is by default one, or one for each of `faces`.
        """
        wanted = number_of(len(faces) or 1 if count is None else count, "count", most=limits.ENTRIES_IN_A_TABLE)

        def roll(transaction: Transaction) -> list[Drawn]:
            table, roller = (
                transaction.state.tables[table_id(transaction.state, name)],
                find(by, cast_of(transaction.state), "hero or team"),
            )
            number, draw = (
                next_number(transaction.state, f"draw/{roller}/{table.id}"),
                transaction.draw(stir, tuple(faces)),
            )
            again = table.repeats if repeats is None else repeats
            commit = transaction.make(
                TableConsulted(table.id, roller, number, wanted, again, issue=transaction.issue, draw=draw)
            )
            drawn = (event for _, event in readable(commit.outcomes) if isinstance(event, EntryDrawn))
            return [
                Drawn(each.number, each.entry.name, each.entry.note, rolled.address)
                for each, rolled in zip(drawn, commit.rolls(), strict=True)
            ]

        return self._workspace.record(timeline, roll)

    def list(self, *, at: Point | None = None, timeline: str | None = None) -> list[TableListed]:
        return [_listed(table) for table in self._workspace.view(at, timeline).state.tables.values()]


def _listed(table: RandomTable) -> TableListed:
    return TableListed(table.name, len(table.entries), table.repeats)


COMMANDS = Tables
