"""The words of a message that no order used. A message is sure only if there are none."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ledger.games.mystery_men.orders.kinds import ASSIGNING, INERT, TARGETS, VERBS
from ledger.games.mystery_men.orders.layout import Passage
from ledger.games.mystery_men.orders.phrases import expand, is_past
from ledger.games.mystery_men.orders.reading import Span
from ledger.games.mystery_men.orders.terms import Term, after
from ledger.games.mystery_men.orders.words import split_words

# The closed list: greetings, thanks, headings, sign-offs, and mail programs' own footers.
_CLOSED = """hi|hello|hey|dear|greetings|hiya all|everyone|there?, good? morning|evening|afternoon all?,
    the, ref, referee, gm, please, sorry, many? thanks again|a_lot|so_much?, thank you very_much?, thx, ta, cheers,
    best|kind|warm? regards, best wishes, all_the? best, yours? sincerely, yours, bye, ps, p s,
    here_are|here_is|here_s? my|our|the? orders for|from? the?, for? this issue|turn,
    sent from my phone|iphone|ipad|galaxy|android|android_device|android_phone|mobile|blackberry,
    sent from|with yahoo|proton? mail for|on? windows|iphone|android|ios?, get outlook for ios|android"""
# The small words that an order needs, or that only say when it is for.
_JOINING = """the, a, an, my, our, s, the|my|our team s, team s, to, in, into, at, on, of, for, by, against, will,
    shall, should, must, is, are, be, do, does, is|are|s going to, continue|continues to?, keep|keeps, mission, project,
    district, rating, first, again, i|we would like, this issue|turn|time, as for"""
_LONGEST_CLOSED = 8
_STRETCH = re.compile(r"[^\s\0][^\n\0]*")


def used_by_an_order(terms: Sequence[Term], written: Sequence[Term]) -> Iterator[Term]:
    """The terms that gave a played sentence its meaning. Colour gave none, and nor did a second or a past verb.

    `written` are the terms before any were merged, since "A and the mighty B" is one party.
    """
    has_a_verb = False
    for index, term in enumerate(terms):
        if term.kind == "party" and (len(term.heroes) > 1 or term.said not in ("they", "them", "their")):
            inside = (each for each in written if term.start <= each.start < term.end)
            yield from (each for each in inside if each.kind not in ("adjective", "unknown"))
        elif term.kind != "party" and _is_used(term, after(terms, index), has_a_verb):
            yield term
        has_a_verb = term.kind in ASSIGNING or (has_a_verb and term.kind != "party")


def _is_used(term: Term, following: Term, has_a_verb: bool) -> bool:
    # "Saves the Pirates" and "fights for the Pirates" may take the foes' side.
    if following.kind == "mission" and (term.value == "rescue" or (term.said == "for" and has_a_verb)):
        return False
    if term.kind in INERT - {"correction", "issue"}:
        return _keys(term.text) in _phrases(_JOINING)
    if term.kind == "send":
        return following.kind == "party"
    if term.kind == "foe":
        return term.exact or (term.value.istitle() and (following.kind not in TARGETS or following.start < term.end))
    is_a_report = term.kind in VERBS | {"flag"} and is_past(term.said)
    is_another_verb = has_a_verb and term.kind in ASSIGNING and following.said != "first"
    return term.value != "retraction" and not is_a_report and not is_another_verb


def leftovers(message: str, used: Iterable[Term], layout: Iterable[Passage], sender: str) -> Iterator[Span]:
    """Each stretch of a line that was not used, unless it is all on the closed list or the `sender`'s name."""
    unused = list(message)
    spans = [(term.start, term.end) for term in used if term.exact or not _has_a_picture(term.text)]
    spans += [(each.marker, each.end if each.role == "stir" else each.start) for each in layout if each.role != "quote"]
    for start, end in spans:
        unused[start:end] = "\0" * (end - start)
    closed = _phrases(_CLOSED) | {(key,) for key in _keys(sender)}
    for found in _STRETCH.finditer("".join(unused)):
        keys, ends = _keys(found[0]), {0}
        for end in range(1, len(keys) + 1):
            if any(keys[start:end] in closed for start in range(end - _LONGEST_CLOSED, end) if start in ends):
                ends.add(end)
        if len(keys) not in ends or "?" in found[0] or _has_a_picture(found[0]):
            yield found.end() - len(found[0].lstrip(" .,;:!")), found.start() + len(found[0].rstrip(" ,;:"))


def _has_a_picture(text: str) -> bool:
    """A thumb turned down says as much as a word."""
    return not text.isascii() and any(unicodedata.category(mark) == "So" for mark in text)


def _keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split_words(text) if text[word.start].isalnum() or word.key.isalnum())


@cache
def _phrases(listing: str) -> frozenset[tuple[str, ...]]:
    return frozenset(expand(listing))
