"""Text as clean lines, and lines as words and marks."""

import re
from functools import lru_cache

from msgspec import Struct

from ledger.files.escapes import visible_lines
from projections.names import name_key

MASK = "[address]"
TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "prof", "capt", "sgt", "lt", "col", "sr", "jr", "vs"})
_SAME_WORD = {"mister": "mr", "doctor": "dr", "capt": "captain", "prof": "professor"}
_SAME_MARK = {"&": "and", "…": ".", "!": ".", "–": "-", "—": "-", "=": ":", "|": ":", "→": "to", "@": "at"}
_CONTRACTIONS = {"ll": "will", "re": "are", "ve": "have", "d": "would", "m": "am", "s": "s"}

# The look-behind lets a match start only where a run starts, which keeps the search linear.
_ADDRESS = re.compile(r"""(?<![^\s<>()\[\],;:"@])(?:[^\s<>()\[\],;:"@]++|"[^"@]{1,64}")@[\w-]++(?:\.[\w-]++)*+""")
_TOKEN = re.compile(
    r"""(?P<negation>[^\W_]++(?<=n)['’‘`]t\b)
      | (?P<contraction>(?<=[^\W_])['’‘`](?:ll|re|ve|d|m|s)\b)
      | (?P<word>(?:https?://|www\.)[^\s<>]{0,2000}[\w/]|\d++(?=xp\b)|[^\W_]++(?:['’‘`](?!(?:ll|re|ve|d|m|s)\b)[^\W_]++)*+)
      | (?P<arrow>(?<![-=])[-=]++>)
      | (?P<stop>[.!?…]++["”’')*_]*+)
      | (?P<mark>(?<![^\W_])-++|-++(?![^\W_])|(?<!~)~(?!~)|[,;:&+=|/#@<>%–—→≠✗✘❌❎🚫⛔❓])""",
    re.VERBOSE | re.IGNORECASE,
)


class Word(Struct, frozen=True, gc=False):
    """A word or a mark. `gap` is what was passed over before it: spaces, a hyphen, brackets, quotes."""

    key: str
    start: int
    end: int
    gap: str


def clean_lines(text: str) -> list[str]:
    """Each line with its spaces collapsed, and without control characters or mail addresses."""
    return list(map(without_addresses, visible_lines(text)))


def without_addresses(text: str) -> str:
    return _ADDRESS.sub(MASK, text)


def split_words(text: str, start: int = 0, stop: int | None = None) -> list[Word]:
    words: list[Word] = []
    end = start
    for match in _TOKEN.finditer(text, start, len(text) if stop is None else stop):
        if match[0] == "." and words and _is_abbreviated(words[-1], text, match.start()):
            continue
        words.append(Word(_key(match.lastgroup, match[0]), *match.span(), text[end : match.start()]))
        end = match.end()
    return words


def _is_abbreviated(word: Word, text: str, dot: int) -> bool:
    """Whether a full stop belongs to "Mr.", "A.I.M" or "no. 3", and so ends no sentence."""
    written, following = text[word.start : dot].lower(), text[dot + 1 : dot + 3]
    if written == "no":
        return following.strip()[:1].isdigit()
    return written in TITLES or (len(written) == 1 and written.isalpha() and following[:1].isalpha())


@lru_cache(maxsize=4096)
def _key(group: str | None, written: str) -> str:
    match group:
        case "word":
            key = written.lower() if written.isascii() and written.isalnum() else name_key(written)
            return _SAME_WORD.get(key, key)
        case "negation":
            return "not"
        case "contraction":
            return _CONTRACTIONS[written[1:].casefold()]
        case "arrow":
            return "to"
        case "stop":
            return "?" if "?" in written else "."
    return _SAME_MARK.get(written[0], written[0])
