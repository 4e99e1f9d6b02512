"""The kinds of term, and the sets of them that the grammar speaks of."""

from typing import Literal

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
DUTIES: Kinds = ASSIGNMENTS | {"publicity"}
NAMED: Kinds = frozenset({"hero", "everyone", "others"})
SUBSTANCE: Kinds = DUTIES | {"rating", "flag", "foe", "keep", "too", "there"}
