"""A reply, parted into what is new and what is quoted."""

from collections.abc import Sequence
from typing import NamedTuple


class OldLine(NamedTuple):
    """It is `foreign` if it may well be new: it stands in a mail of the referee's who did not write it, say."""

    number: int
    text: str
    foreign: bool = False


class Reply(NamedTuple):
    """`text` is what is new, with its lines where they were. `old` is what a new order could be hiding in."""

    text: str
    old: Sequence[OldLine] = ()
