"""The form of orders at the end of a team's bulletin, and whether a copy of it comes back edited.

A form's number is a checksum of its lines. So an edit shows, whatever has happened in the game since it was sent.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from ledger.seals import squeeze

_OPENING = re.compile(r"ordersforissue\d+")
_CLOSING = re.compile(r"endofform(\d{6})")


class Form(NamedTuple):
    """A copy of a form. `lines` runs from its opening line to its closing line."""

    lines: range
    is_edited: bool


def opening_line(issue: int) -> str:
    return f"Orders for issue {issue}:"


def closing_line(orders: Sequence[str]) -> str:
    return f"End of form {_number(squeeze(''.join(orders)))}."


def _number(squeezed: str) -> str:
    return f"{crc32(squeezed.encode()) % 10**6:06}"


def forms_in(lines: Sequence[str]) -> Iterator[Form]:
    """Finds the whole forms among lines that have been through `squeeze`."""
    start = None
    for number, line in enumerate(lines):
        if _OPENING.fullmatch(line):
            start = number
        elif start is not None and (closing := _CLOSING.fullmatch(line)):
            yield Form(range(start, number + 1), _number("".join(lines[start + 1 : number])) != closing[1])
            start = None
