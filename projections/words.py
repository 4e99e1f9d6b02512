"""Small pieces of English."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor

_FINEST_FRACTION = 30


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def agree(subjects: Sequence[object], one: str, many: str) -> str:
    return one if len(subjects) == 1 else many


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def because(reason: str) -> str:
    return f": {reason}" if reason else ""


def readable_number(number: object) -> str:
    """A number as text. A fraction too fine to read is rounded down, so that nobody counts on XP that is not there."""
    if isinstance(number, Fraction) and number.denominator > _FINEST_FRACTION:
        return f"~{floor(number * 100) / 100:.2f}"
    return f"{number:.2f}" if isinstance(number, float) else str(number)


def one_line(text: str) -> str:
    return " ".join(text.split())


def dice_in_words(sides: Sequence[int]) -> str:
    """Writes dice in the usual notation, such as `3d6 + d8`."""
    return " + ".join(f"{sides.count(size) if sides.count(size) > 1 else ''}d{size}" for size in dict.fromkeys(sides))
