"""Accounts for every word of an order: as meaning, as harmless colour, or as a problem."""

from collections.abc import Sequence

from msgspec.structs import replace

from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, PLAIN, SEPARATORS, SUBJECTS, TARGETS, VERBS
from ledger.games.mystery_men.orders.lexer import GENERIC_NOUNS
from ledger.games.mystery_men.orders.setting import CLOSE, Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, means, merged, of_kind

_DESCRIBING = ("y", "ed", "ous", "ful", "less", "ish", "ing", "ble", "ive", "lit", "ridden", "swept")
_ENDS = SEPARATORS | {"stop", "colon"}
_IN_AN_ASIDE = PLAIN | {"unknown", "his", "him", "with", "speaker", "courtesy", "heading"}


def without_colour(terms: Sequence[Term], setting: Setting) -> list[Term]:
    """The terms with each harmless unknown word made plain. Any other strange word is a problem."""
    plain = _without_asides([_settled(terms, index, setting) for index in range(len(terms))], setting)
    for index, term in enumerate(plain):
        if term.kind == "unknown" and _is_colour(plain, index, setting):
            plain[index] = replace(term, kind="adjective")
    strange = [i for i, term in enumerate(plain) if term.kind in ("unknown", "ambiguous", "rival")]
    strange += [i for i, term in enumerate(plain) if term.kind in ("loaded", "instead-of")]
    if strange:
        raise _complaint(plain, strange[0], setting)
    return plain


def _without_asides(terms: list[Term], setting: Setting) -> list[Term]:
    """Folds away "looking for trouble" or "sorry for the delay", if its clause holds no word that matters."""
    for index, term in reversed(list(enumerate(terms))):
        previous, following, end = at(terms, index - 1), at(terms, index + 1), index + 1
        is_purpose = (
            term.said == "to" and following.kind == "unknown" and has(terms[:index], "patrol", "pursue", "work")
        )
        opens = is_purpose or term.kind == "aside" or (term.said == "with" and following.kind == "his")
        # An aside follows the assignment or is set off by a comma. Elsewhere it may be an unknown place.
        opens &= has(terms[:index], *SUBJECTS) and (previous.kind == "comma" or has(terms[:index], *ASSIGNMENTS))
        opens |= term.kind == "courtesy" and previous.kind in _ENDS
        while opens and at(terms, end).kind in _IN_AN_ASIDE and not _may_be_a_name(terms[end], setting):
            end += 1
        if opens and at(terms, end).kind in _ENDS:
            terms[index:end] = [merged(terms[index:end], "filler")]
        elif term.kind == "courtesy" and following.kind in ("preposition", "hero"):
            is_an_opening = following.kind == "hero" and (term.value == "greeting" or term.said == "sorry")
            terms[index] = term if is_an_opening else replace(term, kind="loaded")
    return terms


def _may_be_a_name(term: Term, setting: Setting) -> bool:
    is_near = term.kind == "unknown" and bool(term.candidates or setting.suggest(term.text, CLOSE))
    return is_near or (term.kind == "unknown" and term.text.istitle())


def _settled(terms: Sequence[Term], index: int, setting: Setting) -> Term:
    """Settles a word whose neighbours decide what it means."""
    term, previous, following = terms[index], at(terms, index - 1), at(terms, index + 1)
    if term.kind == "ambiguous" and before(terms, index, PLAIN).kind == "patrol":
        districts = [id for kind, id in term.candidates if kind == "district"]
        return replace(term, kind="district", value=districts[0]) if len(districts) == 1 else term
    if term.kind in ("hero", "rival") and before(terms, index).value == "rescue":
        is_held = any(term.value in setting.postings[each.value].captives for each in of_kind(terms, "mission"))
        return replace(term, kind="noun") if is_held else term
    if term.said in ("before", "after") and following.kind in VERBS and has(terms, "rating"):
        return replace(term, kind="and", value="clause")
    if term.said == "after" and after(terms, index).kind == "mission" and has(terms[:index], "send"):
        return replace(term, kind="pursue")
    if term.said == "first" and (means(terms, "racing", "spends_luck") or index == 0):
        return replace(term, kind="filler")
    # "Back from the Docks", "through with patrolling", "Spleen's crew", "the car park" and "Shadow Street".
    leaves = term.said == "from" and after(terms, index).kind in ASSIGNMENTS and not means(terms[:index], "rescue")
    ends = term.said == "with" and after(terms, index).kind in VERBS - {"patrol", "publicity", "work"}
    is_owned = previous.said in ("'s", "’s") and term.said in ("team", "gang", "crew", "boss", "leader", "people")
    is_plain = term.kind in ("noun", "adjective", "filler") and term.said not in (*GENERIC_NOUNS, "hero", "heroes")
    is_titled = term.text.istitle() and previous.kind == "the"
    leads = following.short and following.kind in ("district", "hero") and (term.kind == "noun" or is_titled)
    renames = is_plain and (leads or (previous.short and term.text.istitle() and term.gap == " "))
    return replace(term, kind="loaded") if leaves or ends or is_owned or renames else term


def _is_colour(terms: Sequence[Term], index: int, setting: Setting) -> bool:
    term = terms[index]
    named = of_kind(terms[index:], "mission", "project") if has(terms[:index], *VERBS) else []
    if any(term.said in setting.headline_words[target.kind, target.value] for target in named):
        return before(terms, index).kind in ("the", "pursue", "noun", "filler") or at(terms, index - 1).kind == "the"
    if term.candidates or setting.suggest(term.text, CLOSE):
        return False
    if term.said.endswith("ly") and len(term.text) > 5 and " " not in term.text:
        return not term.text.istitle() or (index == 0 and at(terms, 1).kind == "comma")
    # As in "the rain-slick streets". Before a short name, "the kite park" would be another place.
    opener, noun = (side(terms, index, ("unknown", "adjective", "comma")) for side in (before, after))
    is_alone = not has([at(terms, index - 1), at(terms, index + 1)], "unknown")
    fits_a_name = noun.kind in TARGETS | {"hero"} and is_alone and (term.said.endswith(_DESCRIBING) or not noun.short)
    is_opened = opener.kind in ("the", "his") and not opener.said.endswith(("'s", "’s"))
    return not term.text.istitle() and is_opened and (noun.kind == "noun" or fits_a_name)


def _complaint(terms: Sequence[Term], index: int, setting: Setting) -> Unclear:
    term, shown, meant = terms[index], setting.names.shown, setting.candidates(terms[index])
    if term.kind == "rival":
        owner = setting.season.teams[setting.season.heroes[term.value].team].name
        return Unclear(f"{shown['rival', term.value]} is a hero of the {_bare(owner)}", "order only your own heroes")
    names = [shown.get(named, f'"{named[1]}"') for named in meant]
    if term.kind == "ambiguous":
        return Unclear(f'"{term.text}" could mean {" or ".join(names[:10])}', "give the whole name")
    kind = "" if term.kind != "unknown" else meant[0][0] if meant else _kind_expected(terms, index)
    choices = ", ".join(known[0] for named, known in setting.names.own.items() if named[0] == kind)
    hint = f"choose from {choices}" if choices else f"no {kind} is open in this issue"
    # A misspelt word is quoted with the rest of its name, as in "silver knite".
    name = merged([t for t in terms[max(0, index - 1) : index + 2] if t is term or (t.kind, t.value) in meant], "noun")
    whose = f" of the {_bare(setting.team.name)}" if kind == "hero" else ""
    message = f'no {kind}{whose} is called "{name.text}"'
    if kind not in TARGETS | {"hero"}:
        message, hint = (
            f'cannot tell what "{term.text}" means here',
            'say it more plainly, or move it to a "Note:" line',
        )
    return Unclear(message, f"did you mean {names[0]}?" if meant else hint)


def _kind_expected(terms: Sequence[Term], index: int) -> str:
    previous = before(terms, index, ("the", "adjective", "preposition"))
    if previous.kind in ("stop", "and", "comma") and after(terms, index, ("auxiliary",)).kind in VERBS | {"colon"}:
        return "hero"
    expected = {"patrol": "district", "pursue": "mission", "engage": "mission", "work": "project"}
    return "" if has(terms, *TARGETS) else expected.get(previous.kind, "")


def _bare(team: str) -> str:
    return team[4:] if team.lower().startswith("the ") else team
