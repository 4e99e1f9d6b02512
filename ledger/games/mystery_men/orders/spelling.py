"""What a misspelt word may have been meant for. The answer is only ever a suggestion."""

from collections import Counter, defaultdict
from itertools import pairwise

from events.limits import NAME_LENGTH
from ledger.games.mystery_men.orders.names import Names
from ledger.games.mystery_men.orders.terms import Named
from projections.names import name_key, name_words

SUGGESTIVE = 0.7
CLOSE = 0.8
KEY_WORDS = (
    *("patrol", "patrols", "rests", "raises", "power", "speed", "wits", "focus", "fame", "fortune", "luck"),
    *("alone", "separately", "individually", "independently", "tipsters", "informants", "racing", "ignoring"),
    *("everyone", "publicity", "unless", "except", "probably", "possibly", "previously", "engages"),
)


class Speller:
    """Pairs of letters pick a few candidates, so a long text of near misses stays quick."""

    def __init__(self, names: Names) -> None:
        self._meanings: dict[str, Named] = {word: ("loaded", word) for word in KEY_WORDS}
        for named, known in names.own.items():
            for name in known:
                spellings = (name_key(name), *(word for word in name_words(name) if len(word) > 3))
                self._meanings |= dict.fromkeys(spellings, named)
        self._with_pair: dict[tuple[str, str], list[str]] = defaultdict(list)
        for spelling in self._meanings:
            for pair in _pairs(spelling):
                self._with_pair[pair].append(spelling)
        self._nearest: dict[str, tuple[float, str]] = {}

    def suggest(self, text: str, cutoff: float = SUGGESTIVE) -> Named | None:
        if text not in self._nearest:
            self._nearest[text] = self._search(name_key(text[:NAME_LENGTH]))
        likeness, spelling = self._nearest[text]
        return self._meanings[spelling] if likeness >= cutoff else None

    def _search(self, key: str) -> tuple[float, str]:
        shared = Counter(spelling for pair in _pairs(key) for spelling in self._with_pair.get(pair, ()))
        fitting = [spelling for spelling, n in shared.items() if 6 * n >= len(key) + len(spelling) and n > 1]
        fitting.sort(key=lambda spelling: (abs(len(spelling) - len(key)) - 2 * shared[spelling], spelling))
        return max(((_likeness(key, spelling), spelling) for spelling in fitting[:2]), default=(0.0, ""))


def _pairs(key: str) -> set[tuple[str, str]]:
    return set(pairwise(f" {key} "))


def _likeness(first: str, second: str) -> float:
    """The share of letters in their longest common subsequence, by Hyyrö's bit-parallel method."""
    places: dict[str, int] = {}
    for place, letter in enumerate(first):
        places[letter] = places.get(letter, 0) | 1 << place
    unmatched = every = (1 << len(first)) - 1
    for letter in second:
        matched = unmatched & places.get(letter, 0)
        unmatched = ((unmatched + matched) | (unmatched - matched)) & every
    return 2 * (len(first) - unmatched.bit_count()) / (len(first) + len(second))
