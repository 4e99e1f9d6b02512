"""A random table, from a file."""

import re

from events import limits
from events.errors import LedgerError
from events.ids import make_id
from events.random_tables import Entry, RandomTable
from ledger.files.blanks import template
from ledger.files.forms import as_name, as_switch, read_form
from ledger.files.text import Text
from projections.words import one_line

_BUILT_IN = ("foe", "feat", "hero", "elf")


def default_tables() -> tuple[RandomTable, ...]:
    return tuple(read_table(Text(name, template(f"tables/{name}.toml"))) for name in _BUILT_IN)


def read_table(text: Text) -> RandomTable:
    form = read_form(text)
    name = form.get("name", as_name, required=True, also="title")
    entries = form.get("entries", _entries, required=True)
    repeats = form.get("repeats", as_switch)
    form.finish()
    if form.source.faults or not name or not entries:
        raise LedgerError.of(form.source.faults)
    return RandomTable(make_id(name), name, entries, repeats is not False)


def _entries(value: object) -> tuple[Entry, ...]:
    """Reads a table's entries from a list, or from one text with an entry on each line."""
    lines = [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else value
    if not isinstance(lines, list) or not lines or not all(isinstance(line, str) for line in lines):
        raise LedgerError("expected at least one entry, as text", "campaign template table shows an example")
    if len(lines) > limits.ENTRIES_IN_A_TABLE:
        raise LedgerError(f"the table is past the limit of {limits.ENTRIES_IN_A_TABLE:,} entries", "split it")
    return tuple(_entry(number, one_line(line)) for number, line in enumerate(lines, 1))


def _entry(number: int, line: str) -> Entry:
    if numbered := re.match(r"([0-9]+(?: ?[-–] ?[0-9]+)?)[.):] ", line):
        if numbered[1].lstrip("0") != str(number):
            raise LedgerError(
                f'entry {number} is numbered {numbered[1]:.20}: "{line:.80}"',
                "number them 1, 2, 3, or not at all; to make an entry likelier, repeat it",
            )
        line = line[numbered.end() :]
    name, _, note = line.partition(": ")
    if len(note) > limits.NOTE_LENGTH:
        raise LedgerError(f"the note of entry {number} is past the limit of {limits.NOTE_LENGTH} characters", "cut it")
    try:
        return Entry(as_name(name), note)
    except LedgerError as error:
        raise LedgerError(f"entry {number}: {error.message}", error.hint) from error
