"""The units of meaning that a sentence is made of."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import Kind, Named


class Term(Struct, frozen=True, gc=False):
    """A name, phrase or mark. `value` is an id, a rating, a flag, a number or a kind of doubt.

    `candidates` are what an ambiguous or misspelt name may mean. `short` marks a part of a name, `exact` a name in our
    own wording, which is nothing but a name, and `struck` what is struck out.
    """

    kind: Kind
    value: str = ""
    text: str = ""
    start: int = 0
    end: int = 0
    gap: str = " "
    candidates: tuple[Named, ...] = ()
    short: bool = False
    heroes: tuple[str, ...] = ()
    exact: bool = False
    struck: bool = False

    @property
    def said(self) -> str:
        return self.kind if self.exact else self.text.lower()

    @property
    def capitalised(self) -> bool:
        return self.text[:1].isupper()


# The terms that take the place of some, and the index after those.
Rewrite = tuple[list[Term], int] | None
NOTHING = Term("stop")
_kind_of = attrgetter("kind")


class Unclear(Exception):
    """A sentence cannot be played as written. The arguments are a message and a hint."""


def has(terms: Iterable[Term], *kinds: Kind) -> bool:
    return not set(map(_kind_of, terms)).isdisjoint(kinds)


def says(terms: Iterable[Term], *words: str) -> bool:
    return any(term.said in words for term in terms)


def means(terms: Iterable[Term], *values: str) -> bool:
    return any(term.value in values and term.kind not in ("filler", "hero") for term in terms)


def of_kind(terms: Iterable[Term], *kinds: Kind) -> list[Term]:
    return [term for term in terms if term.kind in kinds]


def at(terms: Sequence[Term], index: int) -> Term:
    return terms[index] if 0 <= index < len(terms) else NOTHING


def after(terms: Sequence[Term], index: int, skipping: Container[Kind] = ("the", "adjective")) -> Term:
    return next((terms[i] for i in range(index + 1, len(terms)) if terms[i].kind not in skipping), NOTHING)


def before(terms: Sequence[Term], index: int, skipping: Container[Kind] = ("the", "adjective")) -> Term:
    return next((terms[i] for i in range(index - 1, -1, -1) if terms[i].kind not in skipping), NOTHING)


def merged(terms: Sequence[Term], kind: Kind, value: str = "", candidates: tuple[Named, ...] = ()) -> Term:
    text = terms[0].text + "".join(term.gap.replace("\n", " ") + term.text for term in terms[1:])
    return Term(kind, value, text, terms[0].start, terms[-1].end, terms[0].gap, candidates, exact=terms[0].exact)


def split_at(terms: Iterable[Term], *kinds: Kind) -> list[list[Term]]:
    return [list(part) for is_a_break, part in groupby(terms, lambda term: term.kind in kinds) if not is_a_break]


def rewritten(terms: Sequence[Term], rewrite_at: Callable[[int], Rewrite]) -> list[Term]:
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        new, index = rewrite_at(index) or ([terms[index]], index + 1)
        kept += new
    return kept
