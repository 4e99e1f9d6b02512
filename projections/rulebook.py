"""The rules in sentences. A game may give `RULEBOOK`, in `projections/<game>/rulebook.py`.

A setting's sentence depends on its value alone, so the same words state a rule and tell of a change to it.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from events.games import GAMES
from projections.naming import Naming


class Line(NamedTuple):
    """One rule. `key` names its setting, and is empty for a rule that has none.

    `words` is a sentence with `{}` for the value, a sentence for each of a few options, or a function of the value.
    `applies` is given the game's rules, and says whether the line matters under them.
    """

    key: str
    words: str | Mapping[Any, str] | Callable[[Any], str]
    applies: Callable[[Any], bool] = lambda _rules: True


def fixed(words: str, applies: Callable[[Any], bool] = lambda _rules: True) -> Line:
    """A rule that has no setting."""
    return Line("", words, applies)


class Rulebook(NamedTuple):
    # The lines under their headings, in the order in which a player would read them.
    topics: Mapping[str, Sequence[Line]] = {}
    # The words for an entry of an open table, given its id, some of its fields (or False, to close it) and the names.
    entry: Callable[[str, Any, Naming], str] | None = None

    def line(self, key: str) -> Line | None:
        return next((line for lines in self.topics.values() for line in lines if line.key == key), None)


@cache
def rulebook_of(game: str) -> Rulebook:
    if find_spec(f"{GAMES[game].projections}.rulebook") is None:
        return Rulebook()
    book: Rulebook = GAMES[game].load_projection("rulebook").RULEBOOK
    return book


def game_with(key: str) -> str | None:
    """The game that has this setting, which may be dotted."""
    table = key.partition(".")[0]
    return next((name for name, game in GAMES.items() if table in game.load_events().Rules.__struct_fields__), None)


def rule_in_words(key: str, value: object, name: Naming) -> str:
    """What a setting means at this value. A table of settings gets a sentence for each."""
    try:
        return " ".join(_sentences(key, value, name)) or _plainly(key, value)
    except (TypeError, ValueError, LookupError, AttributeError):
        # A decision that the rules refused, as in a conflict, may hold any value.
        return _plainly(key, value)


def _sentences(key: str, value: Any, name: Naming) -> Iterator[str]:
    game, (table, *path) = game_with(key), key.split(".")
    book = rulebook_of(game) if game else Rulebook()
    if game and book.entry and path and table in GAMES[game].load_events().Rules.open_tables:
        yield book.entry(path[0], {path[1]: value} if path[1:] else value, name)
    elif isinstance(value, dict):
        for inner, inner_value in value.items():
            yield from _sentences(f"{key}.{inner}", inner_value, name)
    elif (line := book.line(key)) is None:
        yield _plainly(key, value)
    elif isinstance(line.words, str):
        yield line.words.format(value)
    else:
        yield line.words[value] if isinstance(line.words, Mapping) else line.words(value)


def _plainly(key: str, value: object) -> str:
    written = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    return f"{key.replace('_', ' ').replace('.', ', ').capitalize()} is {written}."
