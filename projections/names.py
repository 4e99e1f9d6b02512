"""Finding what a person means by a name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache

from events.errors import LedgerError
from events.ids import make_id
from events.limits import NAME_LENGTH

# Each id with its names, the present one first.
Directory = Mapping[str, Iterable[str]]


def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, without case, accents, punctuation or a leading "the"."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    bare = re.sub("[\u0300-\u036f'’‘`]", "", decomposed).replace("&", " and ")
    words = tuple(re.findall(r"[^\W_]+", bare))
    return words[1:] if len(words) > 1 and words[0] == "the" else words


# Each new name is compared with all the others.
@lru_cache(maxsize=10_000)
def name_key(name: str) -> str:
    """The form in which names are compared. Two names with the same key cannot be told apart."""
    return "".join(name_words(name))


def id_for(name: str, directory: Directory) -> str:
    """The id of whoever has or once had exactly this name, or else a new id."""
    key = name_key(name)
    return next((id for id, names in directory.items() if key in map(name_key, names)), make_id(name))


def matches(name: str, directory: Directory) -> list[str]:
    """The ids that have exactly this name or, if there are none, those with a name that contains all its words."""
    key, words = name_key(name), set(name_words(name))
    if not words:
        return []
    exact = [id for id, names in directory.items() if key in map(name_key, (id, *names))]
    return exact or [id for id, names in directory.items() if any(words <= set(name_words(n)) for n in names)]


def near_misses(name: str, directory: Directory, cutoff: float = 0.7) -> list[str]:
    """The ids that a misspelt name may mean, likeliest first."""
    spellings = {
        spelling: id
        for id, names in directory.items()
        for known in names
        for spelling in (name_key(known), *name_words(known))
    }
    close = get_close_matches(name_key(name[:NAME_LENGTH]), spellings, cutoff=cutoff)
    return list(dict.fromkeys(spellings[spelling] for spelling in close))


def find(name: str, directory: Directory, what: str) -> str:
    """The one id that a name means. A near miss gets a suggestion, and is never corrected."""
    if len(name) > NAME_LENGTH:
        raise LedgerError(f"a name is past the limit of {NAME_LENGTH} characters", "give a shorter one")
    found = matches(name, directory)
    if len(found) == 1:
        return found[0]

    def listed(ids: Iterable[str]) -> str:
        return " or ".join(next(iter(directory[id])) for id in ids)

    if found:
        raise LedgerError(f'"{name}" could mean {listed(found[:10])}', "give the whole name")
    if close := near_misses(name, directory):
        hint = f"did you mean {listed(close[:1])}?"
    elif directory:
        hint = f"choose from {listed(list(directory)[:12])}{' and others' if len(directory) > 12 else ''}"
    else:
        hint = f"there is no {what} at this point in the campaign"
    raise LedgerError(f'no {what} is called "{name}"', hint)


def mentions_of(names: Iterable[str], text: str) -> Iterator[tuple[int, int]]:
    """Where a text has any of these names in whole words, whatever the case, accents, spacing and punctuation."""
    if not (keys := set(filter(None, map(name_key, names)))):
        return
    longest, words = max(map(len, keys)), list(re.finditer("[^\\W_](?:[^\\W_]|[\u0300-\u036f])*|&", text))
    spelt = ["".join(name_words(word[0])) for word in words]
    first = 0
    while first < len(words):
        joined, last = "", None
        for index in range(first, len(words)):
            joined += spelt[index]
            if len(joined) > longest:
                break
            if joined in keys:
                last = index
        if last is not None:
            yield words[first].start(), words[last].end()
        first = (first if last is None else last) + 1
