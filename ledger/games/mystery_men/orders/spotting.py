"""The first step of a guess: what each strange word may stand for, and which words the writer does not mean."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from ledger.games.mystery_men.orders.compounds import with_amounts, with_foes
from ledger.games.mystery_men.orders.kinds import DUTIES, SUBJECTS, Named
from ledger.games.mystery_men.orders.lexer import lex
from ledger.games.mystery_men.orders.phrases import is_past
from ledger.games.mystery_men.orders.setting import CLOSE, Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, means, says
from projections.names import name_key, name_words

_HINTS: dict[Named, str] = {
    ("flag", "alone"): r"lone|apart|split\w*|sep|sep[ae]rate|(?:his|her|their) own|ind[ei]v\w*",
    ("flag", "tipsters"): r"tip\w*|snitch\w*|inform\w*|brib\w*|grass\w*|contacts|sources",
    ("flag", "racing"): r"(?:there|be|arrive|in|go|going) (?:first|1st)|rush\w*|hurr\w*|sprint\w*|asap",
    ("rest", ""): r"naps?|siesta|snooz\w+|break|off|(?:at )?home|bed|sofa|couch|bench|nothing|holiday|heal\w*|sits?|z+",
    ("publicity", ""): r"press|(?:news)?papers|reporters|interviews?|tv|photo\w*|clout|pub|media|reputation|image",
    (
        "repeat",
        "",
    ): r"same|repeat\w*|(?:as|like) (?:before|last.*)|(?:as )?usual|again|continue\w*|carr\w+ on|keeps?(?: on)?",
    ("everyone", ""): r"every1|evry\w+|(?:the|whole) lot",
    ("others", ""): r"remaining|other (?:\d|two|three|ones|lot|guys)|rest of",
    ("with", ""): r"w|follow\w*|tags?|shadows|bring\w*",
    ("rating", "power"): r"pow|pwr|strength|stronger",
    ("rating", "speed"): r"spd|faster",
    ("rating", "wits"): r"wit|smarter",
    ("rating", "focus"): r"foc",
}
_REASONS = ("because", "since", "cos", "coz", "bc", "though", "although", "despite", "hoping", "hope")
_REFUSALS = ("ignore", "forget", "leave", "enough", "sick", "tired", "but not", "instead of", "rather than")


def spotted(terms: Sequence[Term], setting: Setting) -> list[Term]:
    """A sentence's terms. One that had to be guessed has its meaning as its only candidate."""
    seen = with_foes([term for term in terms if not term.struck], setting)
    with suppress(Unclear):
        seen = with_amounts(seen)
    return [term for stretch in _stretches(list(_guessed(seen, setting))) for term in _meant(stretch)]


def _guessed(terms: Sequence[Term], setting: Setting) -> Iterator[Term]:
    for index, term in enumerate(terms):
        if term.kind == "unknown" and len(words := re.split(r"[ .-]+", term.text)) > 1:
            apart = [replace(each, start=term.start) for word in words for each in lex(word, setting.names)]
            yield from _guessed(apart, setting)
        elif not (named := _meaning(terms, index, setting)):
            yield term
        elif named[0] == "loaded":
            yield replace(lex(named[1], setting.names)[0], start=term.start)
        else:
            yield replace(term, kind=named[0], value=named[1], candidates=(named,))


def _meaning(terms: Sequence[Term], index: int, setting: Setting) -> Named | None:
    term = terms[index]
    if term.kind == "ambiguous":
        preferred = ("hero", "district" if has(terms, "patrol") else "mission")
        return min(setting.candidates(term), key=lambda named: named[0] not in preferred, default=None)
    is_an_initial = len(term.text) == 1 and term.capitalised and term.kind != "speaker"
    if is_an_initial and (term.kind != "the" or at(terms, index + 1).kind not in ("unknown", "noun", "adjective")):
        return _name_like(term, setting)
    said = [term.said] if term.kind in ("unknown", "loaded", "filler", "auxiliary", "noun") else []
    said += [f"rest {at(terms, index + 1).said}" if term.said == "rest" else f"{at(terms, index - 1).said} {term.said}"]
    hinted = next((named for named, hint in _HINTS.items() if any(re.fullmatch(hint, each) for each in said)), None)
    return hinted or (_name_like(term, setting) if term.kind in ("unknown", "noun") else None)


def _name_like(term: Term, setting: Setting) -> Named | None:
    """By initials, by letters such as "WG", by a near miss, by the start of a name, or by a word of a headline."""
    key = name_key(term.text)
    words = {named: name_words(names[0]) for named, names in setting.names.own.items()}
    is_short = len(key) <= 3 and (term.text.isupper() or not re.search("[aeiou]", key))
    enough = {named: 2 if named[0] == "hero" and term.capitalised and len(key) < 4 else 4 for named in words}
    far = setting.suggest(term.text) if term.capitalised or len(key) > 5 else None
    in_headline = [named for named, known in setting.headline_words.items() if key[:5] in (w[:5] for w in known)]
    ways = (
        [named for named in words if key == "".join(word[0] for word in words[named])],
        [named for named in words if is_short and re.search(r"\b" + ".*".join(key), " ".join(words[named]))],
        [near] if (near := setting.suggest(term.text, CLOSE)) else [],
        [named for named in words if len(key) > 1 and any(w.startswith(key[: enough[named]]) for w in words[named])],
        in_headline if len(key) > 3 else [],
        [far] if far and far in words else [],
    )
    narrowed = ([named for named in found if named[0] == "hero"] or found for found in ways)
    found = in_headline if term.kind == "noun" else next((each for each in narrowed if len(each) == 1), [])
    return found[0] if len(found) == 1 else None


def _stretches(terms: Sequence[Term]) -> Iterator[Sequence[Term]]:
    start = 0
    for index, term in enumerate(terms):
        is_break = term.kind in ("comma", "except", "correction") or term.value in ("clause", "dash")
        goes_on = term.said == "so" or (term.kind == "and" and has(terms[start:index], *DUTIES))
        if is_break or _is_a_reason(terms, index) or goes_on or set("()\n") & set(term.gap):
            yield terms[start:index]
            start = index
    yield terms[start:]


def _is_a_reason(terms: Sequence[Term], index: int) -> bool:
    said = at(terms, index).said
    return said in _REASONS or (said == "as" and after(terms, index).kind in ("he", "they", "we", "speaker"))


def _meant(stretch: Sequence[Term]) -> Iterator[Term]:
    """Drops a reason, a report and another team's doings. A place that is turned down becomes "instead-of"."""
    actors = [term for term in stretch if term.kind in SUBJECTS | DUTIES | {"rival", "other-team", "with"}]
    is_reason = _is_a_reason(stretch, 0)
    verbs = (verb.said for subject, verb in pairwise(stretch) if subject.kind in ("hero", "he", "they"))
    is_report = (means(stretch, "past") or any(map(is_past, verbs))) and not says(stretch, "earned")
    is_aside, refused = is_reason or is_report or has(actors[:1], "rival", "other-team"), False
    for index, term in enumerate(stretch):
        left = before(stretch, index).said in ("from", "off") and has(stretch[index + 1 :], *DUTIES)
        is_repeated = term.kind == "repeat" and term.said != "again" and not refused
        if term.kind in DUTIES | {"flag", "foe", "rating"} and (is_aside or refused or left) and not is_repeated:
            yield replace(term, kind="filler" if is_aside else "instead-of")
        elif term.kind == "together" and refused:
            yield replace(term, kind="flag", value="alone")
        elif not (is_reason and term.kind in SUBJECTS):
            yield term
        turns_down = says([term], *_REFUSALS) and not has(stretch[index:][:2], *SUBJECTS, "him", "his")
        explains = term.said == "after" and has(stretch[:index], "rest", "stay", "district")
        refused |= term.value == "negation" or turns_down or explains
