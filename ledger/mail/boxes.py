"""Saved mail: one message, or an mbox read a message at a time."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from itertools import chain
from typing import BinaryIO

from events import limits
from ledger.mail.letter import HEADER_BYTES, Raw, instant

_SEPARATOR = re.compile(
    rb"(?:\xef\xbb\xbf)?From \S.{0,300}? +(?:\w{3},? )?(\w{3} +\d\d?) +(\d\d?:\d\d(?::\d\d)?) +"
    rb"(?:([-+]\d{4}|[A-Z]{3,4}) +)?(\d{4})(?: +([-+]\d{4}))?"
)
_ESCAPED = re.compile(rb">+From ")
_PIECE = 65_536


def messages_in(name: str, start: bytes, rest: BinaryIO, arrived: datetime | None = None) -> Iterator[Raw]:
    """`start` has already been read from the file."""
    if _SEPARATOR.match(start.lstrip()):
        lines = chain(BytesIO(start.lstrip() + rest.readline(_PIECE)), iter(lambda: rest.readline(_PIECE), b""))
        yield from _split(name, lines)
    else:
        yield _raw(name, start + rest.read(limits.MESSAGE_BYTES + 1 - len(start)), arrived)


def _split(name: str, lines: Iterable[bytes]) -> Iterator[Raw]:
    """The standard library's mbox needs a path, reads an oversized message whole, and splits at any "From "."""
    number, data, arrived = 0, bytearray(), None
    for line in chain(lines, [b"From - Jan 1 00:00 1970"]):
        if separator := _SEPARATOR.match(line):
            if number:
                yield _raw(f"{name}, message {number}", bytes(data), arrived)
            day, time, zone, year, last_zone = (each.decode() for each in separator.groups(b""))
            number, data, arrived = number + 1, bytearray(), instant(f"{day} {year} {time} {zone or last_zone}")
        elif len(data) <= limits.MESSAGE_BYTES:
            data += line[1:] if _ESCAPED.match(line) else line


def _raw(name: str, data: bytes, arrived: datetime | None) -> Raw:
    is_cut = len(data) > limits.MESSAGE_BYTES
    return Raw(name, data[:HEADER_BYTES] if is_cut else data, arrived, is_cut)
