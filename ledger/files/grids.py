"""A spreadsheet's cells, and CSV as a way to hold them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from events.errors import Fault, LedgerError
from ledger.files.text import Text

DELIMITERS = ",;\t"
# What a spreadsheet would run as a formula, or turn from a fraction into a date. An apostrophe in front keeps it text.
_NOT_LEFT_ALONE = r"'*(?:\s*[-=+@]|[0-9]+/[0-9]+$)"
_GUARD = re.compile(f"^'(?={_NOT_LEFT_ALONE})")


class Grid(NamedTuple):
    """Rows of cells, from A1. A cell is its text, or the fault that keeps it from being read."""

    name: str
    rows: Sequence[Sequence[str | Fault]]


def column_letters(index: int) -> str:
    """A column's name in a spreadsheet: A for 0, and AA for 26."""
    rest, last = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def cell_text(cell: str) -> str:
    """A cell without the apostrophe that `as_csv` put in front. A spreadsheet keeps it, in whatever format it saves."""
    return _GUARD.sub("", cell.strip())


def read_csv(text: Text, delimiter: str) -> Grid:
    rows: list[list[str]] = []
    try:
        for row in csv.reader(io.StringIO(text.content), delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append([cell_text(cell) for cell in row])
    except csv.Error as error:
        raise LedgerError(
            f"{text.name}, row {len(rows) + 1}: not valid CSV: {error}",
            'a cell that opens with " must close with one, just before the next cell; inside it, write ""',
        ) from error
    return Grid(text.name, rows)


def first_rows(text: Text, delimiter: str, count: int) -> Grid:
    """As much as can be read of the top of a text that may not be CSV, or may have another delimiter."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(csv.reader(io.StringIO(text.content), delimiter=delimiter, skipinitialspace=True), count))
    return Grid(text.name, rows)


def as_csv(rows: Iterable[Iterable[str]]) -> str:
    """CSV that is safe to open in a spreadsheet, and that `read_csv` reads back."""
    file = io.StringIO()
    guarded = ([f"'{cell}" if re.match(_NOT_LEFT_ALONE, cell) else cell for cell in row] for row in rows)
    csv.writer(file, lineterminator="\n").writerows(guarded)
    text = file.getvalue()
    # Without a byte-order mark, Excel takes accented letters for others.
    return text if text.isascii() else f"\ufeff{text}"
