"""The names that a team's orders may use."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from ledger.games.mystery_men.orders.terms import Named
from ledger.games.mystery_men.orders.words import TITLES, Word, split_words
from projections.names import name_key
from projections.state import State

# None of these can be a short name, or start one.
_SMALL_WORDS = TITLES | {"the", "a", "an", "of", "and", "in", "on", "at", "to", "for", "from", "with", "s"}
_LONGEST_SHORT_NAME = 4


class Match(Struct, frozen=True):
    """`length` words may mean any of `meanings`. `foreign` names are those of teams and of rivals."""

    length: int
    meanings: Sequence[Named]
    short: bool
    foreign: bool


class Names:
    """With no team, every hero is a rival."""

    def __init__(self, state: State, team: str | None) -> None:
        self.shown: dict[Named, str] = {}
        self.own: dict[Named, list[str]] = {}
        self._matches: dict[str, Match] = {}
        ranked: list[dict[str, dict[Named, None]]] = [{}, {}, {}, {}]
        for named, names in _directory(state, team):
            self.shown[named] = names[0]
            foreign = named[0] in ("rival", "team", "other-team")
            if not foreign:
                self.own[named] = names
            for key, short in (entry for name in names for entry in _keys(name)):
                ranked[2 * short + foreign].setdefault(key, {})[named] = None
        for rank, meanings in reversed(list(enumerate(ranked))):
            for key, found in meanings.items():
                self._matches[key] = Match(0, self._narrowed(list(found)), rank >= 2, rank % 2 == 1)
        self._keys = sorted(self._matches)

    def match(self, words: Sequence[Word], start: int) -> Match | None:
        """The longest name that starts at this word."""
        key, longest = "", None
        for index in range(start, len(words)):
            key += words[index].key
            place = bisect_left(self._keys, key)
            if place == len(self._keys) or not self._keys[place].startswith(key):
                break
            if found := self._matches.get(key):
                longest = Match(index + 1 - start, found.meanings, found.short, found.foreign)
        return longest

    def _narrowed(self, meanings: list[Named]) -> list[Named]:
        """A mission called "Rescue Mr. Spleen" does not take "Spleen" from its owner."""
        if len(meanings) == 1 or meanings[0] not in self.own:
            return meanings
        owners = [name_key(self.shown[named]) for named in meanings if named[0] in ("hero", "district")]
        return [
            named
            for named in meanings
            if named[0] in ("hero", "district") or not any(key in name_key(self.shown[named]) for key in owners)
        ]


def _directory(state: State, team: str | None) -> Iterator[tuple[Named, list[str]]]:
    season = state.mystery_men
    for id, names in season.team_names().items():
        yield ("team" if id == team else "other-team", id), names
        for hero in season.members(id):
            yield ("hero" if id == team else "rival", hero.id), [hero.name, *hero.aliases]
    for id, district in state.rules.mystery_men.districts.items():
        yield ("district", id), [district.name, *district.aliases]
    for id, posting in season.postings().items():
        yield ("mission", id), [posting.name, *(["Mayor's call"] if posting.mayor else [])]
    for id, project in season.projects().items():
        yield ("project", id), [project.name]


@lru_cache(maxsize=16384)
def _keys(name: str) -> Iterable[tuple[str, bool]]:
    """Each way to write a name, with whether it is a short form."""
    marked = [word.key for word in split_words(name)]
    words = [key for key in marked if key.isalnum()]
    whole = {name_key(name), "".join(words), "".join(marked).strip(".")}
    short = {"".join(part) for part in _parts(words) if _can_stand_alone(part)}
    return (*((key, False) for key in whole if key), *((key, True) for key in short - whole))


def _parts(words: list[str]) -> Iterator[Sequence[str]]:
    for length in range(1, min(len(words), _LONGEST_SHORT_NAME + 1)):
        if len(words) <= _LONGEST_SHORT_NAME + 1:
            yield from combinations(words, length)
        else:
            yield from (words[start : start + length] for start in range(len(words) - length + 1))


def _can_stand_alone(part: Sequence[str]) -> bool:
    opens = part[0] not in _SMALL_WORDS or (part[0] in TITLES and len(part) > 1)
    return opens and part[-1] not in _SMALL_WORDS - {"s"} and not "".join(part).isdigit()
