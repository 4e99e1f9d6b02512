"""Words into terms: at each word, the longest name or phrase that starts there."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from ledger.games.mystery_men.orders.doubts import DOUBT_WORDS
from ledger.games.mystery_men.orders.kinds import VERBS, Kind, Named
from ledger.games.mystery_men.orders.names import Match, Names
from ledger.games.mystery_men.orders.phrases import expand
from ledger.games.mystery_men.orders.plain_words import PLAIN_WORDS
from ledger.games.mystery_men.orders.terms import Term, at, has, merged
from ledger.games.mystery_men.orders.vocabulary import ORDER_WORDS
from ledger.games.mystery_men.orders.words import Word, split_words

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_MARKS: dict[str, Named] = {",": ("comma", ""), ";": ("comma", "clause"), ":": ("colon", ""), "-": ("colon", "dash")}
_MARKS |= {".": ("stop", ""), "?": ("doubt", "question"), "+": ("and", "plus"), "#": ("filler", "")}
GENERIC_NOUNS = ("district", "area", "city", "mission", "project", "case")
_MOST_DIGITS = 6
_LONGEST_MISSPELLING = 6
_STRUCK = re.compile(r"~~(?:[^~]|~(?!~))*+~*")
_LINE_START = re.compile(r"\n")


def lex(text: str, names: Names, start: int = 0, stop: int | None = None) -> list[Term]:
    stop = len(text) if stop is None else stop
    struck = {place for found in _STRUCK.finditer(text, start, stop) for place in range(*found.span())}
    terms: list[Term] = []
    for line in [start, *(found.end() for found in _LINE_START.finditer(text, start, stop))]:
        if line >= start and (worded := names.wording.match(text, line, stop)):
            terms += _terms(text, names, start, line)
            first, *rest = _in_our_wording(worded, names)
            terms += [replace(first, gap="\n"), *rest]
            start = worded.end()
    terms += _terms(text, names, start, stop)
    terms = [replace(term, struck=True) if term.start in struck else term for term in terms]
    return _with_issues(_with_strange_names(terms))


def _terms(text: str, names: Names | None, start: int, stop: int) -> list[Term]:
    words = split_words(text, start, stop)
    terms: list[Term] = []
    index = 0
    while index < len(words):
        term, length = _term_at(text, words, index, names)
        terms.append(term)
        index += length
        if names and index < len(words) and _ends_the_name(terms, names, text, words[index]):
            terms[-1] = replace(term, text=text[term.start : term.end + 1], end=term.end + 1)
            index += 1
    return terms


def _ends_the_name(terms: Sequence[Term], names: Names, text: str, mark: Word) -> bool:
    """Whether a full stop is only the last of "Agent K.". Before a capital it may end a sentence that has a verb."""
    name = names.shown.get((terms[-1].kind, terms[-1].value), "")
    if mark.gap or mark.key not in ".?" or not name.endswith(text[mark.start : mark.end]):
        return False
    is_a_subject = at(terms, len(terms) - 2).kind in ("stop", "and", "comma") or "\n" in terms[-1].gap
    following = text[mark.end : mark.end + 2]
    goes_on = following.islower() or following.strip().startswith(tuple(",:'’&-("))
    return goes_on or (is_a_subject and following.startswith(" ") and not has(terms[-6:], "with"))


def _in_our_wording(line: re.Match[str], names: Names) -> Iterator[Term]:
    """In a line that we worded, the names stand where we put them, and no other word is a name."""
    text, start = line.string, line.start()
    for group, written in line.groupdict().items():
        if written:
            written = written.replace("\n", " ")
            foe: Named = ("foe", written.partition('"')[2][:-1])
            kind, value = foe if group == "foe" else names.worded[group, written]
            yield from _terms(text, None, start, line.start(group))
            yield Term(kind, value, written, *line.span(group), " ", exact=True)
            start = line.end(group)
    yield from _terms(text, None, start, line.end())


@cache
def _phrases() -> dict[tuple[str, ...], Named | None]:
    """Every phrase with its meaning, and every start of a phrase with none."""
    phrases: dict[tuple[str, ...], Named | None] = {(mark,): meaning for mark, meaning in _MARKS.items()}
    phrases |= {(word,): ("number", str(number)) for number, word in enumerate(_NUMBERS.split())}
    for meaning, listing in (PLAIN_WORDS | ORDER_WORDS | DOUBT_WORDS).items():
        phrases |= dict.fromkeys(expand(listing), meaning)
    starts = {phrase[:length] for phrase in phrases for length in range(1, len(phrase))}
    return dict.fromkeys(starts) | phrases


def _phrase_at(text: str, words: Sequence[Word], start: int) -> tuple[Named, int]:
    phrases, key = _phrases(), words[start].key
    is_a_number = key.isascii() and key.isdigit() and len(key) <= _MOST_DIGITS
    lone: Named = ("number", str(int(key))) if is_a_number else ("unknown" if key.isalnum() else "loaded", "")
    longest = lone, 1
    phrase: tuple[str, ...] = ()
    for index in range(start, len(words)):
        word, phrase = words[index], (*phrase, words[index].key)
        if (index > start and "\n" in word.gap and text[word.start : word.end].istitle()) or phrase not in phrases:
            break
        if meaning := phrases[phrase]:
            longest = meaning, len(phrase)
    return longest


def _term_at(text: str, words: Sequence[Word], index: int, names: Names | None) -> tuple[Term, int]:
    first = words[index]
    (kind, value), length = _phrase_at(text, words, index)
    name = names.match(words, index) if names else None
    candidates: tuple[Named, ...] = ()
    short = False
    if name and _name_wins(name, kind, length, text[first.start : first.end]):
        (kind, value), length, short = name.meanings[0], name.length, name.short
        if len(name.meanings) > 1:
            kind, value = ("unknown" if name.foreign else "ambiguous"), ""
            candidates = () if name.foreign else tuple(name.meanings)
    end = words[index + length - 1].end
    written = text[first.start : end].replace("\n", " ")
    return Term(kind, value, written, first.start, end, first.gap, candidates, short), length


def _name_wins(name: Match, kind: Kind, length: int, written: str) -> bool:
    """Between a name and a phrase of the same length, such as "Night", "Storm" or "Luck"."""
    if name.length != length:
        return name.length > length
    capitalised, named = written[0].isupper(), name.meanings[0][0]
    if name.foreign:
        return kind == "unknown" and (capitalised or length > 1 or not name.short or named != "rival")
    if kind in ("unknown", "noun", "adjective"):
        return not name.short or written.lower() not in GENERIC_NOUNS
    if name.short:
        return written.istitle() and (kind in ("aside", "filler") or (named == "hero" and kind in VERBS))
    return capitalised or length > 1 or kind in ("aside", "filler")


def _with_strange_names(terms: list[Term]) -> list[Term]:
    """Makes one unknown term of "Silver Knite", "Central Park" or "rain-slick"."""
    runs: list[list[Term]] = []
    for term in terms:
        if runs and len(runs[-1]) < _LONGEST_MISSPELLING and _belong_together(runs[-1][-1], term):
            runs[-1].append(term)
        else:
            runs.append([term])
    parts = [tuple((term.kind, term.value) for term in run if term.short and term.value) for run in runs]
    return [merged(run, "unknown", "", names) if run[1:] else run[0] for run, names in zip(runs, parts, strict=True)]


def _belong_together(first: Term, second: Term) -> bool:
    if "unknown" not in (first.kind, second.kind) or first.struck or second.struck:
        return False
    other = second if first.kind == "unknown" else first
    if second.gap == "-":
        return other.kind in ("unknown", "noun", "adjective", "preposition", "filler")
    named = first.capitalised and second.capitalised and not (first.text + second.text).isupper()
    has_an_adverb = any(term.kind == "unknown" and term.text.endswith("ly") for term in (first, second))
    return named and (other.kind == "unknown" or other.short) and second.gap in (" ", ". ", ".") and not has_an_adverb


def _with_issues(terms: list[Term]) -> list[Term]:
    """Makes one term of "issue 3", "Issue #3" or "Issue: 3"."""
    joined: list[Term] = []
    for term in terms:
        marked = at(joined, len(joined) - 1).text in ("#", ":")
        opening = at(joined, len(joined) - 1 - marked)
        if term.kind == "number" and (opening.kind, opening.value) == ("heading", "issue"):
            joined[-1 - marked :] = [merged([*joined[-1 - marked :], term], "issue", term.value)]
        elif term.kind == "number" and marked and joined[-1].text == "#":
            joined[-1] = merged([joined[-1], term], "issue", term.value)
        else:
            joined.append(term)
    return joined
