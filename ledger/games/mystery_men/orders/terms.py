"""The units of meaning that a sentence is made of."""

from collections.abc import Container, Iterable, Sequence
from operator import attrgetter
from typing import Literal

from msgspec import Struct

NameKind = Literal["hero", "rival", "team", "other-team", "district", "mission", "project", "ambiguous"]
PartyKind = Literal["everyone", "others", "we", "he", "they", "who", "him", "his", "each", "party"]
VerbKind = Literal["patrol", "pursue", "engage", "work", "publicity", "rest", "stay", "go", "send"]
RaiseKind = Literal["raise", "spend", "rating", "xp", "points", "number", "from", "to", "by", "cost", "keep"]
DetailKind = Literal["currency", "flag", "foe", "together", "home", "there", "too", "repeat", "ally"]
LinkKind = Literal["and", "comma", "colon", "stop", "with", "except", "instead-of"]
MessageKind = Literal["issue", "heading", "courtesy", "speaker", "correction", "restart"]
PlainKind = Literal["the", "preposition", "auxiliary", "filler", "noun", "adjective", "aside"]
# A loaded word is one that may change an order, so can never pass as colour.
TroubleKind = Literal["doubt", "loaded", "unknown"]
Kind = NameKind | PartyKind | VerbKind | RaiseKind | DetailKind | LinkKind | MessageKind | PlainKind | TroubleKind
Kinds = frozenset[Kind]
Named = tuple[Kind, str]

TARGETS: Kinds = frozenset({"district", "mission", "project"})
SUBJECTS: Kinds = frozenset({"hero", "everyone", "others", "we", "he", "they", "team"})
ASSIGNING: Kinds = frozenset({"patrol", "pursue", "engage", "work", "publicity", "rest", "stay", "go"})
VERBS: Kinds = ASSIGNING | {"send", "raise", "spend"}
AMOUNTS: Kinds = frozenset({"from", "to", "by", "cost"})
ASSIGNMENTS: Kinds = TARGETS | {"currency", "rest", "stay", "home", "repeat"}
SEPARATORS: Kinds = frozenset({"and", "comma"})
PLAIN: Kinds = frozenset({"the", "preposition", "auxiliary", "filler", "noun", "adjective", "aside"})
INERT: Kinds = PLAIN | {"courtesy", "speaker", "heading", "issue", "correction"}


class Term(Struct, frozen=True, gc=False):
    """A name, phrase or mark. `value` is an id, a rating, a flag, a number or a kind of doubt.

    `candidates` are what an ambiguous or misspelt name may mean. `short` marks a part of a name.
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

    @property
    def said(self) -> str:
        return self.text.lower()

    @property
    def capitalised(self) -> bool:
        return self.text[:1].isupper()


NOTHING = Term("stop")
_kind_of = attrgetter("kind")


class Unclear(Exception):
    """A sentence cannot be played as written."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint


def has(terms: Iterable[Term], *kinds: Kind) -> bool:
    return not set(map(_kind_of, terms)).isdisjoint(kinds)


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
    return Term(kind, value, text, terms[0].start, terms[-1].end, terms[0].gap, candidates)


def split_at(terms: Iterable[Term], *kinds: Kind) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for term in terms:
        parts.append([]) if term.kind in kinds else parts[-1].append(term)
    return [part for part in parts if part]
