"""A reply, separated into what is new and what is quoted."""

from collections.abc import Sequence
from typing import NamedTuple


class OldLine(NamedTuple):
    """A quoted line.

    It is `foreign` if it may well be new, as when it is inside a mail from the referee, who did not write it.
    """

    number: int
    text: str
    foreign: bool = False


class Reply(NamedTuple):
    """A reply's new and old text.

    `text` is what is new, with its lines where they were. `old` has the quoted lines that could hide a new order.
    """

    text: str
    old: Sequence[OldLine] = ()
