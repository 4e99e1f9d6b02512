"""Small pieces of English."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor

_MOST_PLACES = 6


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


def readable_number(number: object, places: int = 1) -> str:
    """A number as a person reads it.

    A fraction, which is XP, becomes a decimal. Its size is rounded down, so nobody counts on XP that is not there.
    """
    if isinstance(number, Fraction) and number.denominator > 1:
        whole, part = divmod(floor(abs(number) * 10**places), 10**places)
        return f"{'-' if number < 0 else ''}{whole}.{part:0{places}}"
    return f"{number:.2f}" if isinstance(number, float) else str(number)


def signed(number: int | Fraction) -> str:
    return f"{'+' if number > 0 else ''}{readable_number(number)}"


def told_apart(first: object, second: object) -> tuple[str, str]:
    """Two numbers that a sentence compares, with more decimal places if one would make them look the same."""
    for places in range(1, _MOST_PLACES + 1):
        pair = readable_number(first, places), readable_number(second, places)
        if pair[0] != pair[1]:
            return pair
    return readable_number(first), readable_number(second)


def one_line(text: str) -> str:
    return " ".join(text.split())


def dice_in_words(sides: Sequence[int]) -> str:
    """Writes dice in the usual notation, such as `3d6 + d8`."""
    return " + ".join(f"{sides.count(size) if sides.count(size) > 1 else ''}d{size}" for size in dict.fromkeys(sides))
