"""The mark that stands for a team or a hero on the map and in charts."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from projections.names import name_words

# The stylesheet has a colour and a dash for each.
_INKS = 10


class Badge(NamedTuple):
    """A team's or hero's mark. No two have the same `letters`, so the colour (`ink`) is never the only cue."""

    name: str
    letters: str
    ink: int


def badges_for(names: Mapping[str, str]) -> dict[str, Badge]:
    """A badge for each name, by id. Whoever comes first keeps the same badge when others join."""
    badges: dict[str, Badge] = {}
    taken: set[str] = set()
    for number, (id, name) in enumerate(names.items()):
        letters = next(each for each in _candidates(name, number + 1) if each not in taken)
        taken.add(letters)
        badges[id] = Badge(name, letters, number % _INKS)
    return badges


def _candidates(name: str, number: int) -> Iterator[str]:
    first, *rest = name_words(name) or ("?",)
    for second in (*(word[0] for word in rest), *first[1:], *"".join(rest), ""):
        yield (first[0] + second).upper()[:2]
    yield from map(str, count(number))
