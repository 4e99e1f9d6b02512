"""A passage as sentences. A line break ends one unless the words on either side need each other."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, SUBJECTS, TARGETS, VERBS, Kinds
from ledger.games.mystery_men.orders.layout import WRAPPED_WIDTH, Passage
from ledger.games.mystery_men.orders.lexer import lex
from ledger.games.mystery_men.orders.names import Names
from ledger.games.mystery_men.orders.terms import Term, after, at, has

_UNFINISHED: Kinds = frozenset({"the", "preposition", "auxiliary", "and", "with", "except", "his", "instead-of"})
_NAMED: Kinds = SUBJECTS | {"rival", "other-team"}
_OBJECTS: Kinds = TARGETS | {"rating", "currency", "number", "ambiguous", "flag"}
_INLINE_MARKER = re.compile(r"[ivx]{1,4}|[a-h]", re.IGNORECASE)
_TRAILING = re.compile(r"""[^\w\n]{0,40}+(?=\n|\Z)|[)\]"”’'*_~]+""")
# How far to look on either side of a line break.
_NEARBY = 40


class Sentence(Struct):
    """`ending` is ".", ":" or nothing. The flags are its passage's, if it comes first."""

    line: int
    text: str
    terms: list[Term]
    ending: str
    spaced: bool = False
    after_note: bool = False
    closing: bool = False


def sentences(text: str, passage: Passage, names: Names) -> Iterator[Sentence]:
    """`text` is the whole message, and each term's place is in that."""
    line, counted, start = passage.line, passage.start, passage.start
    for terms in _split(lex(text, names, passage.start, passage.end), text):
        line += text.count("\n", counted, terms[0].start)
        counted, end = terms[0].start, _end_of(terms[-1], text)
        written = " ".join(text[start:end].split())
        flags = (passage.spaced, passage.after_note, passage.closing) if start == passage.start else (False,) * 3
        yield Sentence(line, written, *_ended(terms), *flags)
        start = end


def _end_of(last: Term, text: str) -> int:
    """Closing brackets and quotes stay with their sentence, and so does whatever ends its line and is no word."""
    trailing = _TRAILING.match(text, last.end)
    return trailing.end() if trailing else last.end


def _ended(terms: list[Term]) -> tuple[list[Term], str]:
    if terms[-1].kind == "stop" or terms[-1].text == ";":
        return terms[:-1], "."
    return (terms[:-1], ":") if terms[-1].kind == "colon" else (terms, "")


def _split(terms: list[Term], text: str) -> Iterator[list[Term]]:
    current: list[Term] = []
    for index, term in enumerate(terms):
        marker = term.gap.endswith("(") and text[term.end : term.end + 1] == ")"
        marker = marker and bool(_INLINE_MARKER.fullmatch(term.text))
        if current and (marker or _starts_a_sentence(current, terms, index, text)):
            yield current
            current = []
        if not marker:
            current.append(term)
    if current:
        yield current


def _starts_a_sentence(current: list[Term], terms: list[Term], index: int, text: str) -> bool:
    last, term = current[-1], terms[index]
    if (
        last.kind == "stop"
        or (last.struck and not term.struck and "\n" in term.gap)
        or (last.kind == "doubt" and "?" in last.text)
    ):
        return True
    if "\n" not in term.gap:
        return False
    wrapped = term.end - text.rfind("\n", 0, last.end) > WRAPPED_WIDTH
    return not _runs_on(current[-_NEARBY:], _line_from(terms, index), wrapped)


def _line_from(terms: list[Term], start: int) -> list[Term]:
    line = terms[start : start + _NEARBY]
    return line[: next((i for i, term in enumerate(line) if i and "\n" in term.gap), len(line))]


def _runs_on(current: Sequence[Term], line: Sequence[Term], wrapped: bool) -> bool:
    last = current[-1]
    if last.kind == "colon" or last.text == ";":
        return False
    if "?" in line[0].text:
        return True
    if not has(current, *_NAMED, *VERBS):
        return _prose_runs_on(current, line, wrapped)
    if last.kind in _UNFINISHED or last.kind == "send":
        return True
    if last.kind in ("comma", "doubt"):
        return has(current, *_NAMED) or last.kind == "doubt"
    return _line_goes_on(current, line, wrapped)


def _prose_runs_on(current: Sequence[Term], line: Sequence[Term], wrapped: bool) -> bool:
    """Joined to an order, "Thanks for this" would spoil it. Parted, "I doubt whether" would be lost."""
    last = current[-1]
    unfinished = last.kind in _UNFINISHED or (last.kind == "doubt" and last.value not in ("past", "future"))
    if not has(line, *_NAMED, *VERBS):
        return unfinished or line[0].text.islower()
    if has(current, "courtesy"):
        return unfinished and wrapped
    if wrapped and last.kind != "comma" and has(current, "doubt"):
        return True
    return unfinished and (wrapped or last.said not in ("this", "on", "over", "in", "is", "are", "do"))


def _line_goes_on(current: Sequence[Term], line: Sequence[Term], wrapped: bool) -> bool:
    """The order could end here, so the start of the next line decides."""
    last, first, opening = current[-1], line[0], after(line, -1)
    if opening.kind in _NAMED or opening.kind == "courtesy" or _opens_its_own_order(line):
        return False
    shouting = wrapped and all(term.text == term.text.upper() for term in (*current, first))
    if first.kind == "unknown" and first.capitalised:
        return last.kind == "engage" or (wrapped and last.kind in VERBS)
    if shouting or not first.capitalised:
        return first.kind != "unknown" or wrapped or current[0].capitalised or not has(current, *ASSIGNMENTS)
    if last.kind in VERBS - {"rest", "stay"}:
        return opening.kind in _OBJECTS
    awaited = last.kind in ("number", "adjective", "unknown", "flag")
    return awaited and opening.kind in _OBJECTS and not has(line, *_NAMED)


def _opens_its_own_order(line: Sequence[Term]) -> bool:
    """As "Downtown: Spleen" and "send Spleen Downtown" do."""
    start = 1 if line[0].kind == "the" else 0
    opening, second = at(line, start), after(line, start)
    if opening.kind in ASSIGNMENTS | VERBS | {"xp", "heading"} and second.kind == "colon":
        return has(line, *_NAMED)
    return opening.kind in ("send", "raise") and second.kind in _NAMED
