"""Reading a text file that a person saved."""

import os
from pathlib import Path
from typing import BinaryIO, NamedTuple

import webencodings

from events import limits
from events.errors import LedgerError

StrPath = str | os.PathLike[str]


class Text(NamedTuple):
    """A file's content, and the name that errors call it by."""

    name: str
    content: str


def read_bytes(source: StrPath | BinaryIO, what: str, limit: int) -> tuple[str, bytes]:
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        try:
            with Path(source).open("rb") as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise LedgerError(f"cannot read {name}: {error.strerror}", f"give the path of {what}") from error
    else:
        name, data = name_of(source), source.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise LedgerError(f"{name} is past the limit of {size} for {what}", "shorten it")
    return name, data


def name_of(stream: BinaryIO) -> str:
    name = getattr(stream, "name", None)
    return name if isinstance(name, str) and name != "<stdin>" else "standard input"


def read_text(source: StrPath | BinaryIO, what: str, limit: int = limits.FILE_BYTES) -> Text:
    return decode_text(*read_bytes(source, what, limit))


def decode_text(name: str, data: bytes) -> Text:
    """The text in UTF-8, or in what its byte-order mark names: PowerShell's `>` writes UTF-16."""
    try:
        content, _ = webencodings.decode(data, "utf-8", "strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LedgerError(f"{name}, line {line}: it is not UTF-8 text", "save it as UTF-8") from error
    return Text(name, content.replace("\r\n", "\n").replace("\r", "\n"))
