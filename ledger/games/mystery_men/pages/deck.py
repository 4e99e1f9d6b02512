"""Choosing the words of one issue. They go by the issue's number, never by a die, so a reprint reads the same."""

from collections import Counter
from collections.abc import Hashable, Sequence

# Each list of jokes is dealt into this many hands, and the issues take the hands in turn.
HANDS = 4


class Deck:
    def __init__(self, issue: int) -> None:
        self.issue = issue
        self.used: Counter[Hashable] = Counter()

    def joke(self, jokes: Sequence[str], plain: str = "") -> str:
        """A joke not told in this issue or the three before it, or `plain` once this issue's hand is played out."""
        laps, seat = divmod(self.issue, HANDS)
        hand, told = jokes[seat::HANDS], self._count(jokes)
        # Each lap starts halfway on from the last, so that a season has few jokes twice.
        return hand[(laps * ((len(hand) + 1) // 2) + told) % len(hand)] if told < len(hand) else plain

    def wording(self, options: Sequence[str]) -> str:
        """The next of several ways to say one thing."""
        return options[(self.issue + self._count(options)) % len(options)]

    def _count(self, options: Sequence[str]) -> int:
        self.used[tuple(options)] += 1
        return self.used[tuple(options)] - 1
