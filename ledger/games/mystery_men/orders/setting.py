"""What a team's orders are read against."""

from collections.abc import Iterable, Sequence

from ledger.games.mystery_men.orders.names import Names
from ledger.games.mystery_men.orders.spelling import Speller
from ledger.games.mystery_men.orders.terms import Named, Term
from projections.names import name_words
from projections.state import State


class Setting:
    def __init__(self, state: State, team: str) -> None:
        self.season = state.mystery_men
        self.districts = state.rules.mystery_men.districts
        self.postings = self.season.postings()
        self.projects = self.season.projects()
        self.team = self.season.teams[team]
        self.heroes = {hero.id: hero for hero in self.season.members(team)}
        self.free = tuple(id for id, hero in self.heroes.items() if not hero.captive)
        self.names = Names(state, team)
        self.speller = Speller(self.names)
        self.headline_words = {
            id: set(name_words(item.headline)) for id, item in (self.postings | self.projects).items()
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
