"""Saved mail: one message, or an mbox read a message at a time."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from itertools import chain
from typing import BinaryIO

from events import limits
from ledger.mail.letter import HEADER_BYTES, Raw, instant

_SEPARATOR = re.compile(
    rb"From \S.{0,300}? +(?:\w{3},? )?(\w{3} +\d\d?) +(\d\d?:\d\d(?::\d\d)?) +"
    rb"(?:([-+]\d{4}|[A-Z]{3,4}) +)?(\d{4})(?: +([-+]\d{4}))?"
)
_UNDATED = re.compile(rb"From \S+\s*$")
_HEADER = re.compile(rb"([!-9;-~]+):")
_MAIL_HEADERS = {b"received", b"message-id", b"mime-version", b"content-type", b"content-transfer-encoding"}
_ESCAPED = re.compile(rb">+From ")
_PIECE = 65_536


def is_mail(start: bytes) -> bool:
    """Whether a file starts like mail: as an mbox, or with headers that no player would type."""
    head = re.split(rb"\r?\n\r?\n", start.removeprefix(BOM_UTF8).lstrip(), maxsplit=1)[0].splitlines() or [b""]
    names = {found[1].lower() for line in head if (found := _HEADER.match(line))}
    is_addressed = any(line[:5].lower() == b"from:" and b"@" in line for line in head)
    if not (_HEADER.match(head[0]) or _is_separator(head[0])):
        return False
    return not names.isdisjoint(_MAIL_HEADERS) or (is_addressed and not names.isdisjoint((b"to", b"subject", b"date")))


def _is_separator(line: bytes) -> bool:
    return bool(_SEPARATOR.match(line) or (_UNDATED.match(line) and re.search(rb"@|MAILER-DAEMON| -", line)))


def messages_in(name: str, start: bytes, rest: BinaryIO, arrived: datetime | None = None) -> Iterator[Raw]:
    """The messages in a saved mail or an mbox. `start` has already been read from the file."""
    start = start.removeprefix(BOM_UTF8).lstrip() or start
    if _is_separator(start.partition(b"\n")[0]):
        lines = chain(BytesIO(start + rest.readline(_PIECE)), iter(lambda: rest.readline(_PIECE), b""))
        yield from _split(name, lines)
    else:
        yield _raw(name, start + rest.read(limits.MESSAGE_BYTES + 1 - len(start)), arrived)


def _split(name: str, lines: Iterable[bytes]) -> Iterator[Raw]:
    """Splits an mbox into its messages.

    The standard library's mbox needs a path, reads an oversized message whole, and splits at any "From ".
    """
    number, data, arrived = 0, bytearray(), None
    for line in chain(lines, [b"From - Jan 1 00:00 1970"]):
        if line.startswith(b"From ") and _is_separator(line):
            if number:
                yield _raw(f"{name}, message {number}", bytes(data), arrived)
            number, data, arrived = number + 1, bytearray(), _time_in(line)
        elif len(data) <= limits.MESSAGE_BYTES:
            data += line[1:] if _ESCAPED.match(line) else line


def _time_in(separator: bytes) -> datetime | None:
    if not (found := _SEPARATOR.match(separator)):
        return None
    day, time, zone, year, last_zone = (each.decode() for each in found.groups(b""))
    return instant(f"{day} {year} {time} {zone or last_zone}")


def _raw(name: str, data: bytes, arrived: datetime | None) -> Raw:
    is_cut = len(data) > limits.MESSAGE_BYTES
    return Raw(name, data[:HEADER_BYTES] if is_cut else data, arrived, is_cut)
