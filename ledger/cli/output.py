"""Printing. All text passes through `visible`, so no control character reaches the terminal."""

import csv
import io
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING

import click
import msgspec
from msgspec import Struct

from ledger.files.escapes import spreadsheet, visible
from ledger.publish.document import Block, Table, as_markdown, as_text, table_text

if TYPE_CHECKING:
    from projections.log import LogEntry

_SECONDS_BEFORE_A_BAR = 1
_ROWS_IN_A_PAGE = 5_000


def say(text: str = "") -> None:
    click.echo(visible(text))


def note(text: str) -> None:
    click.echo(visible(text), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        note(f"Warning: {warning}")


def complain(message: str, hint: str) -> None:
    note(f"Error: {message}\nHint: {hint}")


def say_events(entries: Iterable["LogEntry"]) -> None:
    for entry in entries:
        if entry.kind != "roll":
            say(entry.summary)


def say_json(value: object) -> None:
    say(_json(value))


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value, enc_hook=str), ensure_ascii=False, indent=2)


def say_csv(table: Table, headed: bool = True) -> None:
    text = io.StringIO()
    rows = ([spreadsheet(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows)
    csv.writer(text, lineterminator="\n").writerows([table.headings, *rows] if headed else rows)
    say(text.getvalue().removesuffix("\n"))


def as_table(rows: Sequence[Struct], shape: type[Struct], **cells: Callable[..., object]) -> Table:
    """A table with a column for each field.

    `cells` gives the function that makes a field's cell, where one is needed.
    """
    fields = shape.__struct_fields__
    return Table(fields, [[cells.get(name, _cell)(getattr(row, name)) for name in fields] for row in rows])


def _cell(value: object) -> object:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else value


def show(format: str, value: object, table: Table, blocks: Iterable[Block] | None = None, empty: str = "") -> None:
    """Prints a result in the chosen format.

    JSON prints `value`, and CSV prints `table`. The other formats print `blocks` if given, or else the table.
    """
    if format == "json":
        say_json(value)
    elif format == "csv":
        say_csv(table)
    elif blocks is not None:
        say((as_markdown if format == "markdown" else as_text)(blocks))
    else:
        say(_for_people(table, format))
        if empty and not table.rows:
            note(empty)


def show_all(
    format: str, rows: Iterator[Struct], shape: type[Struct], empty: str, **cells: Callable[..., object]
) -> None:
    """Like `show`, but a page at a time, since a history may be too long to hold in memory."""
    pages = iter(lambda: list(islice(rows, _ROWS_IN_A_PAGE)), [])
    first = next(pages, [])
    if format == "json" and first:
        for number, page in enumerate(chain([first], pages)):
            # Each page is a list, and loses its closing bracket.
            click.echo(visible(("," if number else "[") + _json(page)[1:-2]), nl=False)
        say("\n]")
        return
    show(format, first, as_table(first, shape, **cells), empty=empty)
    for table in (as_table(page, shape, **cells) for page in pages):
        if format == "csv":
            say_csv(table, headed=False)
        else:
            say(_for_people(table, format).split("\n", 2)[2])


def _for_people(table: Table, format: str) -> str:
    headings = [_heading(name) for name in table.headings]
    return table_text(Table(headings, table.rows), in_markdown=format == "markdown")


def _heading(field: str) -> str:
    return "XP" if field == "xp" else field.replace("_", " ").title()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A progress bar on standard error, which appears only once the work has turned out to be long."""
    started, steps, bar = time.monotonic(), 1_000, None
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and time.monotonic() - started > _SECONDS_BEFORE_A_BAR:
                bar = stack.enter_context(click.progressbar(length=steps, label=label, file=sys.stderr))
            if bar is not None and (gained := done * steps // total - bar.pos):
                bar.update(gained)

        yield advance
