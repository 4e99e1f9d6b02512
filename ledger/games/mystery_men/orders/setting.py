"""What a team's orders are read against, and what a misspelt word in them may have been meant for."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest

from events.limits import NAME_LENGTH
from events.mystery_men.announcements import Posting, Project
from ledger.games.mystery_men.orders.kinds import Kind, Named
from ledger.games.mystery_men.orders.names import Names, names_for
from ledger.games.mystery_men.orders.terms import Term
from projections.names import name_key, name_words
from projections.state import State

SUGGESTIVE = 0.7
CLOSE = 0.8
_KEY_WORDS = """patrol patrols rests raises power speed wits focus fame fortune luck alone separately individually
    independently tipsters informants racing ignoring everyone publicity unless except probably possibly engages"""


@lru_cache(maxsize=32)
def _spellings(names: Names) -> dict[str, Named]:
    meanings: dict[str, Named] = {word: ("loaded", word) for word in _KEY_WORDS.split()}
    for named, name in ((named, name) for named, known in names.own.items() for name in known):
        meanings |= dict.fromkeys((name_key(name), *(word for word in name_words(name) if len(word) > 3)), named)
    return meanings


@lru_cache(maxsize=4096)
def _nearest(key: str, names: Names) -> tuple[float, Named | None]:
    """Only the two spellings that share most letters are compared, so a long text of near misses stays quick."""
    meanings, letters = _spellings(names), set(key)
    likeliest = nlargest(2, meanings, lambda each: len(letters.intersection(each)) - abs(len(each) - len(key)) / 2)
    return max((SequenceMatcher(None, key, each).ratio(), meanings[each]) for each in likeliest)


class Setting:
    def __init__(self, state: State, team: str) -> None:
        self.state, self.season = state, state.mystery_men
        self.districts = state.rules.mystery_men.districts
        self.postings, self.projects = self.season.postings(), self.season.projects()
        self.team = self.season.teams[team]
        self.heroes = {hero.id: hero for hero in self.season.members(team)}
        self.free = tuple(id for id, hero in self.heroes.items() if not hero.captive)
        self.names = names_for(state, team)
        offered: dict[Kind, Mapping[str, Posting | Project]] = {"mission": self.postings, "project": self.projects}
        self.headline_words = {
            (kind, id): set(name_words(each.headline)) for kind, items in offered.items() for id, each in items.items()
        }

    def suggest(self, text: str, cutoff: float = SUGGESTIVE) -> Named | None:
        likeness, meant = _nearest(name_key(text[:NAME_LENGTH]), self.names)
        return meant if likeness >= cutoff else None

    def listed(self, heroes: Iterable[str]) -> str:
        return " and ".join(self.heroes[id].name for id in heroes)

    def candidates(self, term: Term) -> list[Named]:
        """What an ambiguous or unknown term may mean, among the team's own heroes and the places."""
        known = [named for named in term.candidates if named in self.names.own]
        if term.kind == "unknown" and (near := self.suggest(term.text)):
            return [near] if not known or near in known else known
        return known

    def heroes_concerned(self, terms: Sequence[Term]) -> list[str]:
        """Those named, near misses included."""
        meant = ([(term.kind, term.value), *self.candidates(term)] for term in terms)
        return [id for each in meant for kind, id in each if kind == "hero"]
