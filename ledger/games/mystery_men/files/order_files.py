"""Where orders are saved: text files, messages, mbox files, and folders of them, Maildirs included."""

import os
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from events import limits
from events.errors import LedgerError
from ledger.files.text import StrPath, Text, name_of, read_text
from ledger.mail.boxes import is_mail, messages_in
from ledger.mail.letter import Letter, read_letter

_MAIL_SUFFIXES = (".eml", ".mbox")
_MAILDIR = ("cur", "new")


class Saved(NamedTuple):
    """The texts and mails found in some files.

    The letters are read only as they are asked for, so that an mbox need not fit in memory.
    """

    texts: list[Text]
    letters: Iterator[Letter]


def saved_orders(sources: Iterable[StrPath | BinaryIO]) -> Saved:
    texts: list[Text] = []
    boxes: list[Iterator[Letter]] = []
    for source in sources:
        for found in (
            map(_in_file, _files(Path(source))) if isinstance(source, str | os.PathLike) else [_in_upload(source)]
        ):
            if isinstance(found, Text):
                texts.append(found)
            else:
                boxes.append(found)
    return Saved(texts, (letter for box in boxes for letter in box))


def _files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    if (source / "mbox").is_file():
        # Apple Mail exports a mailbox as a folder, with an index beside the mail.
        return [source / "mbox"]
    folders = [source / name for name in _MAILDIR if (source / name).is_dir()] or [source]
    paths = [path for folder in folders for path in folder.iterdir() if path.is_file() and path.name[0] != "."]
    if not paths:
        raise LedgerError(f"the folder {source} has no files", "put each team's orders in it")
    return sorted(paths, key=lambda path: path.name)


def _in_upload(stream: BinaryIO) -> Text | Iterator[Letter]:
    """A stream that has a file's name is read as that file would be."""
    name = name_of(stream)
    _refuse_outlook(Path(name))
    if Path(name).suffix.lower() in _MAIL_SUFFIXES:
        return map(read_letter, messages_in(name, stream.read(limits.ORDERS_BYTES), stream))
    return _in_stream(stream, name)


def _refuse_outlook(path: Path) -> None:
    if path.suffix.lower() == ".msg":
        raise LedgerError(f"{path} is in Outlook's own format", "save the message as .eml, or use campaign mail fetch")


def _in_stream(stream: BinaryIO, name: str) -> Text | Iterator[Letter]:
    start = stream.read(limits.ORDERS_BYTES + 1)
    if is_mail(start):
        return map(read_letter, messages_in(name, start, stream))
    try:
        return read_text(BytesIO(start), "orders", limits.ORDERS_BYTES)._replace(name=name)
    except LedgerError as error:
        raise LedgerError(error.message.replace("standard input", name, 1), error.hint) from error


def _in_file(path: Path) -> Text | Iterator[Letter]:
    _refuse_outlook(path)
    try:
        with path.open("rb") as file:
            if path.suffix.lower() in _MAIL_SUFFIXES or _is_in_maildir(path):
                return _letters(path)
            found = _in_stream(file, str(path))
            if isinstance(found, Text):
                return found
            if path.is_file():
                return _letters(path)
            # A pipe cannot be opened again, so all its mail is read now.
            return iter(list(found))
    except OSError as error:
        raise LedgerError(f"cannot read {path}: {error.strerror}", "give the path of orders") from error


def _letters(path: Path) -> Iterator[Letter]:
    with path.open("rb") as file:
        yield from map(read_letter, messages_in(str(path), file.read(limits.ORDERS_BYTES), file, _delivered(path)))


def _is_in_maildir(path: Path) -> bool:
    return path.parent.name in _MAILDIR and all((path.parent.parent / name).is_dir() for name in _MAILDIR)


def _delivered(path: Path) -> datetime | None:
    """When a message in a Maildir was delivered, or None for any other file.

    Both the file's name and its time tell it. Copying can only make them later, so the earlier is used.
    """
    if not _is_in_maildir(path):
        return None
    named = re.match(r"\d{9,10}(?=\.)", path.name)
    return datetime.fromtimestamp(min([path.stat().st_mtime, *([int(named[0])] if named else [])]), UTC)
