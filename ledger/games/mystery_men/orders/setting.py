"""What a team's orders are read against, and what a misspelt word in them may have been meant for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from events.limits import NAME_LENGTH
from events.mystery_men.announcements import Posting, Project
from ledger.games.mystery_men.orders.kinds import Kind, Named
from ledger.games.mystery_men.orders.names import Names, names_for
from ledger.games.mystery_men.orders.terms import Term
from projections.names import name_key, name_words
from projections.state import State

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
        self._nearest = lru_cache(maxsize=4096)(self._search)

    def suggest(self, text: str, cutoff: float = SUGGESTIVE) -> Named | None:
        likeness, spelling = self._nearest(name_key(text[:NAME_LENGTH]))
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


_speller_of = lru_cache(maxsize=32)(Speller)


class Setting:
    def __init__(self, state: State, team: str) -> None:
        self.state, self.season = state, state.mystery_men
        self.districts = state.rules.mystery_men.districts
        self.postings = self.season.postings()
        self.projects = self.season.projects()
        self.team = self.season.teams[team]
        self.heroes = {hero.id: hero for hero in self.season.members(team)}
        self.free = tuple(id for id, hero in self.heroes.items() if not hero.captive)
        self.names = names_for(state, team)
        self.speller = _speller_of(self.names)
        offered: dict[Kind, Mapping[str, Posting | Project]] = {"mission": self.postings, "project": self.projects}
        self.headline_words = {
            (kind, id): set(name_words(each.headline)) for kind, items in offered.items() for id, each in items.items()
        }

    def listed(self, heroes: Iterable[str]) -> str:
        return " and ".join(self.heroes[id].name for id in heroes)

    def candidates(self, term: Term) -> list[Named]:
        """What an ambiguous or unknown term may mean, among the team's own heroes and the places."""
        known = [named for named in term.candidates if named in self.names.own]
        if term.kind == "unknown" and (near := self.speller.suggest(term.text)):
            return [near] if not known or near in known else known
        return known

    def heroes_concerned(self, terms: Sequence[Term]) -> list[str]:
        """Those named, near misses included."""
        concerned: list[str] = []
        for term in terms:
            if term.kind == "hero":
                concerned.append(term.value)
            elif term.kind in ("unknown", "ambiguous"):
                concerned += [id for kind, id in self.candidates(term) if kind == "hero"]
        return concerned
