"""Files and folders of orders."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from events import limits
from events.errors import LedgerError
from ledger.files.text import StrPath, Text, read_text
from ledger.orders.reading import Reading
from projections.state import State

_MAIL_SUFFIXES = (".eml", ".mbox")


def order_texts(sources: Iterable[StrPath | BinaryIO]) -> list[Text]:
    return [read_text(file, "orders", limits.ORDERS_BYTES) for source in sources for file in _files(source)]


def _files(source: StrPath | BinaryIO) -> list[StrPath | BinaryIO]:
    if not isinstance(source, str | os.PathLike):
        return [source]
    paths = [Path(source)]
    if paths[0].is_dir():
        paths = sorted(path for path in paths[0].iterdir() if path.is_file() and not path.name.startswith("."))
    if not paths:
        raise LedgerError(f"the folder {os.fspath(source)} has no files", "put each team's orders in it")
    for path in paths:
        if path.suffix.lower() in _MAIL_SUFFIXES:
            raise LedgerError(f"{path} is a mail file, and only text is read", "save the message's text alone")
    return list(paths)


def reading_of(text: Text, state: State, team: str | None) -> Reading:
    # The reader builds its vocabulary as it loads, which no other command should wait for.
    from ledger.orders.reader import read_orders

    try:
        return read_orders(text.content, state, team)
    except LedgerError as error:
        raise LedgerError(f"{text.name}: {error.message}", error.hint) from error


def require_orders(text: Text, read: Reading, state: State) -> Reading:
    if read.issue != state.issue:
        raise LedgerError(
            f"{text.name}: these orders are for issue {read.issue}, and issue {state.issue} is open",
            "if they are meant for this issue, correct the number",
        )
    if not (read.text or read.problems):
        raise LedgerError(f"{text.name}: there are no orders in it", "campaign template orders shows some")
    return read
