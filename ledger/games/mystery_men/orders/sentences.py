"""A passage as sentences. A line break ends one unless the words on either side need each other."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, SUBJECTS, TARGETS, VERBS, Kinds
from ledger.games.mystery_men.orders.layout import WRAPPED_WIDTH, Passage
from ledger.games.mystery_men.orders.lexer import lex
from ledger.games.mystery_men.orders.names import Names
from ledger.games.mystery_men.orders.terms import Term, after, at, has

_UNFINISHED: Kinds = frozenset({"the", "preposition", "auxiliary", "and", "with", "except", "his", "instead-of"})
_NAMED: Kinds = SUBJECTS | {"rival", "other-team"}
_OBJECTS: Kinds = TARGETS | {"rating", "currency", "number", "ambiguous", "flag"}
_IN_A_TITLE = ("team", "issue", "heading", "comma", "colon", "stop", "the", "preposition")
_INLINE_MARKER = re.compile(r"(?:[ivx]{1,4}|[a-h])\)", re.IGNORECASE)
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

    @property
    def is_a_title(self) -> bool:
        return has(self.terms, "team", "issue") and all(term.kind in _IN_A_TITLE for term in self.terms)


def sentences(text: str, passage: Passage, names: Names) -> Iterator[Sentence]:
    """`text` is the whole message, and each term's place is in that."""
    line, counted, start = passage.line, passage.start, passage.start
    for terms in _split(lex(text, names, passage.start, passage.end), text):
        line += text.count("\n", counted, terms[0].start)
        # Closing brackets and quotes stay with their sentence, and so does whatever ends its line and is no word.
        last, trailing = terms[-1], _TRAILING.match(text, terms[-1].end)
        counted, end = terms[0].start, trailing.end() if trailing else last.end
        ending = "." if last.kind == "stop" or last.text == ";" else ":" if last.kind == "colon" else ""
        flags = (passage.spaced, passage.after_note, passage.closing) if start == passage.start else (False,) * 3
        yield Sentence(line, " ".join(text[start:end].split()), terms[:-1] if ending else terms, ending, *flags)
        start = end


def _split(terms: list[Term], text: str) -> Iterator[list[Term]]:
    current: list[Term] = []
    for index, term in enumerate(terms):
        is_marker = term.gap.endswith("(") and bool(_INLINE_MARKER.match(text, term.start))
        last = at(current, len(current) - 1)
        is_over = is_marker or last.kind == "stop" or (last.kind == "doubt" and "?" in last.text)
        if not is_over and "\n" in term.gap:
            line = [term, *takewhile(lambda each: "\n" not in each.gap, terms[index + 1 : index + _NEARBY])]
            wrapped = term.end - text.rfind("\n", 0, last.end) > WRAPPED_WIDTH
            is_over = last.struck != term.struck or not _runs_on(current[-_NEARBY:], line, wrapped)
        if current and is_over:
            yield current
            current = []
        current += [] if is_marker else [term]
    yield from [current] if current else []


def _runs_on(current: Sequence[Term], line: Sequence[Term], wrapped: bool) -> bool:
    last = current[-1]
    if last.kind == "colon" or last.text == ";":
        return False
    if not has(current, *_NAMED, *VERBS):
        # Joined to an order, "Thanks for this" would spoil it. Parted, "I doubt whether" would be lost.
        if not has(line, *_NAMED, *VERBS):
            return last.kind in _UNFINISHED or line[0].text.islower() or line[0].kind == "doubt"
        return last.value in ("condition", "negation") or (wrapped and last.kind in _UNFINISHED)
    if last.kind in _UNFINISHED | {"send", "doubt"} or line[0].value == "question":
        return True
    return has(current, *_NAMED) if last.kind == "comma" else _line_goes_on(current, line, wrapped)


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
