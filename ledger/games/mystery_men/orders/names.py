"""The names that a team's orders may use."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import Named
from ledger.games.mystery_men.orders.wording import as_written, pattern_of
from ledger.games.mystery_men.orders.words import TITLES, Word, split_words
from projections.names import name_key
from projections.state import State

# None of these can be a short name, or start one.
_SMALL_WORDS = TITLES | {"the", "a", "an", "of", "and", "in", "on", "at", "to", "for", "from", "with", "s"}
_LONGEST_SHORT_NAME = 4
_GROUPS = {"rival": "hero", "other-team": "team"}


class Match(Struct, frozen=True):
    """`length` words may mean any of `meanings`. `foreign` names are those of teams and of rivals."""

    length: int
    meanings: Sequence[Named]
    short: bool
    foreign: bool


class Names:
    def __init__(self, directory: Iterable[tuple[Named, tuple[str, ...]]]) -> None:
        self.shown: dict[Named, str] = {}
        self.own: dict[Named, tuple[str, ...]] = {}
        self._matches: dict[str, Match] = {}
        ranked: list[dict[str, dict[Named, None]]] = [{}, {}, {}, {}]
        for named, names in directory:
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
        strangers = ("rival", "other-team") if any(kind == "team" for kind, _ in self.shown) else ()
        written = {named: as_written(name) for named, name in self.shown.items() if named[0] not in strangers}
        self.wording = pattern_of(written)
        self.worded = {(_GROUPS.get(named[0], named[0]), name): named for named, name in written.items()}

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
        owners = {named: name_key(self.shown[named]) for named in meanings if named[0] in ("hero", "district")}
        keys = owners.values()
        return [each for each in meanings if each in owners or not any(k in name_key(self.shown[each]) for k in keys)]


def names_for(state: State, team: str | None) -> Names:
    """With no team, every hero is a rival."""
    return _names_in(tuple(_directory(state, team)))


_names_in = lru_cache(maxsize=32)(Names)


def _directory(state: State, team: str | None) -> Iterator[tuple[Named, tuple[str, ...]]]:
    """Another team's nicknames are left out, so that they take no word from this one."""
    season = state.mystery_men
    for id, each in season.teams.items():
        nicknames = each.sheet.nicknames if team in (id, None) else ()
        yield ("team" if id == team else "other-team", id), (each.name, *each.aliases, *nicknames)
        for hero in season.members(id):
            nicknames = hero.sheet.nicknames if team in (id, None) else ()
            yield ("hero" if id == team else "rival", hero.id), (hero.name, *hero.aliases, *nicknames)
    for id, district in state.rules.mystery_men.districts.items():
        yield ("district", id), (district.name, *district.aliases)
    for id, posting in season.postings().items():
        yield ("mission", id), (posting.name, *(["Mayor's call"] if posting.mayor else []))
    for id, project in season.projects().items():
        yield ("project", id), (project.name,)


@lru_cache(maxsize=16384)
def _keys(name: str) -> Iterable[tuple[str, bool]]:
    """Each way to write a name, with whether it is a short form."""
    marked = [word.key for word in split_words(name)]
    words = [key for key in marked if key.isalnum()]
    whole = {name_key(name), "".join(words), "".join(marked).strip(".")}
    lengths = range(1, min(len(words), _LONGEST_SHORT_NAME + 1))
    runs = (words[start : start + length] for length in lengths for start in range(len(words) - length + 1))
    picks = (part for length in lengths for part in combinations(words[: _LONGEST_SHORT_NAME + 1], length))
    short = {"".join(part) for part in (*runs, *picks) if _can_stand_alone(part)}
    return (*((key, False) for key in whole if key), *((key, True) for key in short - whole))


def _can_stand_alone(part: Sequence[str]) -> bool:
    opens = part[0] not in _SMALL_WORDS or (part[0] in TITLES and len(part) > 1)
    return opens and part[-1] not in _SMALL_WORDS - {"s"} and not "".join(part).isdigit()
