"""The errors that a user can act on. Any other exception is a bug."""

from collections.abc import Sequence
from typing import NamedTuple, Self

_MOST_LISTED = 50


class Fault(NamedTuple):
    """One of several things wrong with an input."""

    message: str
    hint: str


class FaultAt(NamedTuple):
    """A fault as a form would show it. `field` is a key such as `heroes[0].power`, or is empty for the whole input."""

    field: str
    message: str
    hint: str


class LocatedFault(Fault):
    """A fault whose message leads to its place in an input. `at` has the place and the cause apart."""

    at: FaultAt


class LedgerError(Exception):
    """Something was refused: `message` gives the cause and `hint` the next step.

    If it is for what a file or plain data holds, `faults` has each fault with its field.
    """

    faults: Sequence[FaultAt] = ()

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message

    @classmethod
    def of(cls, faults: Sequence[Fault]) -> Self:
        """Combines the faults into one error, so that the user can mend them all at once."""
        error = cls(*(faults[0] if len(faults) == 1 else _as_one(faults)))
        error.faults = [each.at if isinstance(each, LocatedFault) else FaultAt("", *each) for each in faults]
        return error


def _as_one(faults: Sequence[Fault]) -> Fault:
    listed = "".join(f"\n  - {message}\n    ({hint})" for message, hint in faults[:_MOST_LISTED])
    more = f"\n  - and {len(faults) - _MOST_LISTED} more" if len(faults) > _MOST_LISTED else ""
    return Fault(f"{len(faults)} faults:{listed}{more}", "mend each of them and try again")


class Refusal(LedgerError):
    """The rules do not allow a decision."""


class Damage(LedgerError):
    """Stored history is not what it should be."""

    def __init__(self, message: str, hint: str = "put a backup back with campaign restore, or get a new copy") -> None:
        super().__init__(message, hint)
