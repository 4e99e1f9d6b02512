"""The words of In Force, as a file or a command gives them."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from events.in_force.sheets import CHARACTERISTICS
from ledger.files.forms import as_name
from projections.names import Directory, find

Word = TypeVar("Word", bound=str)


def one_of(words: Sequence[Word], what: str, **aliases: str) -> Callable[[object], Word]:
    directory: Directory = {word: [word, aliases.get(word, word)] for word in words}
    return lambda value: words[list(directory).index(find(as_name(value), directory, what))]


as_characteristic = one_of(CHARACTERISTICS, "characteristic", **{each: each[:3] for each in CHARACTERISTICS})


def directory_of(items: Mapping[str, object]) -> Directory:
    """The names in one of a sheet's lists, by id. The list holds names, or things that have a name."""
    return {id: [getattr(item, "name", None) or str(item)] for id, item in items.items()}
