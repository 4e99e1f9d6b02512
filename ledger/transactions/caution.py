"""A warning that comes before the recording."""

from msgspec import Struct


class Caution(Struct, frozen=True):
    """Something to know before it is recorded. If it `is_final`, no undo can mend it afterwards."""

    message: str
    hint: str
    is_final: bool = False
