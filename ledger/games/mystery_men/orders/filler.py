"""Accounts for every word of an order: as meaning, as harmless colour, or as a problem."""

from collections.abc import Sequence

from msgspec.structs import replace

from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, PLAIN, SEPARATORS, SUBJECTS, TARGETS, VERBS
from ledger.games.mystery_men.orders.lexer import GENERIC_NOUNS
from ledger.games.mystery_men.orders.setting import CLOSE, Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, merged, of_kind

_DESCRIBING = ("y", "ed", "ous", "ful", "less", "ish", "ing", "ble", "ive", "lit", "ridden", "swept")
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
        end = index + 1
        while at(terms, end).kind in _IN_AN_ASIDE and not _may_be_a_name(terms[end], setting):
            end += 1
        if _opens_an_aside(terms, index) and at(terms, end).kind in SEPARATORS | {"stop", "colon"}:
            terms[index:end] = [merged(terms[index:end], "filler")]
        elif term.kind == "courtesy" and at(terms, index + 1).kind == "preposition":
            terms[index] = replace(term, kind="loaded")
    return terms


def _opens_an_aside(terms: Sequence[Term], index: int) -> bool:
    """An aside follows the assignment or is set off by a comma. Elsewhere it may be an unknown place."""
    term, previous, following = terms[index], at(terms, index - 1), at(terms, index + 1)
    if term.kind == "courtesy":
        return previous.kind in SEPARATORS | {"stop", "colon"}
    purpose = term.said == "to" and following.kind == "unknown" and has(terms[:index], "patrol", "pursue", "work")
    opens = purpose or term.kind == "aside" or (term.said == "with" and following.kind == "his")
    return opens and has(terms[:index], *SUBJECTS) and (previous.kind == "comma" or has(terms[:index], *ASSIGNMENTS))


def _may_be_a_name(term: Term, setting: Setting) -> bool:
    return term.kind == "unknown" and bool(
        term.text.istitle() or term.candidates or setting.speller.suggest(term.text, CLOSE)
    )


def _settled(terms: Sequence[Term], index: int, setting: Setting) -> Term:
    """Settles a word whose neighbours decide what it means."""
    term = terms[index]
    if term.kind == "ambiguous" and before(terms, index, PLAIN).kind == "patrol":
        districts = [id for kind, id in term.candidates if kind == "district"]
        return replace(term, kind="district", value=districts[0]) if len(districts) == 1 else term
    if term.kind in ("hero", "rival") and before(terms, index).value == "rescue":
        return replace(term, kind="noun") if _is_held(term, terms, setting) else term
    if term.kind == "loaded":
        return _unloaded(terms, index)
    return replace(term, kind="loaded") if _is_loaded_here(terms, index) else term


def _unloaded(terms: Sequence[Term], index: int) -> Term:
    term, following = terms[index], at(terms, index + 1)
    if term.said in ("before", "after") and following.kind in VERBS and has(terms, "rating"):
        return replace(term, kind="and", value="clause")
    if term.said == "after" and after(terms, index).kind == "mission" and has(terms[:index], "send"):
        return replace(term, kind="pursue")
    hurrying = any(other.value in ("racing", "spends_luck") for other in terms)
    if term.said == "first" and (hurrying or (index == 0 and following.kind in ("comma", "hero"))):
        return replace(term, kind="filler")
    return term


def _is_loaded_here(terms: Sequence[Term], index: int) -> bool:
    """As in "back from the Docks", "loved Spleen's patrol" and "Spleen's crew"."""
    term, previous = terms[index], at(terms, index - 1)
    if term.said == "from" and after(terms, index).kind in ASSIGNMENTS:
        return all(earlier.value != "rescue" for earlier in terms[:index])
    if term.said == "with":
        return after(terms, index).kind in VERBS - {"patrol", "publicity", "work"}
    if term.kind == "courtesy" and term.said != "sorry" and term.value != "greeting":
        return after(terms, index, ("the", "with")).kind == "hero"
    if previous.said in ("'s", "’s") and at(terms, index - 2).kind == "hero":
        return term.said in ("team", "gang", "crew", "boss", "leader", "people", "kids", "children")
    return term.kind in ("noun", "adjective", "filler") and _makes_another_name(terms, index)


def _makes_another_name(terms: Sequence[Term], index: int) -> bool:
    """As with a short name in "the car park", "the Dark Knight" or "Shadow Street"."""
    term, previous, following = terms[index], at(terms, index - 1), at(terms, index + 1)
    if term.said in (*GENERIC_NOUNS, "hero", "heroes"):
        return False
    if following.short and following.kind in ("district", "hero"):
        return term.kind == "noun" or (term.text.istitle() and previous.kind == "the")
    return previous.short and term.text.istitle() and term.gap == " "


def _is_held(hero: Term, terms: Sequence[Term], setting: Setting) -> bool:
    return any(hero.value in setting.postings[term.value].captives for term in of_kind(terms, "mission"))


def _is_colour(terms: Sequence[Term], index: int, setting: Setting) -> bool:
    term = terms[index]
    named = of_kind(terms[index:], "mission", "project") if has(terms[:index], *VERBS) else []
    if any(term.said in setting.headline_words[target.kind, target.value] for target in named):
        return before(terms, index).kind in ("the", "pursue", "noun", "filler") or at(terms, index - 1).kind == "the"
    if term.candidates or setting.speller.suggest(term.text, CLOSE):
        return False
    if term.said.endswith("ly") and len(term.text) > 5 and " " not in term.text:
        return not term.text.istitle() or (index == 0 and at(terms, 1).kind == "comma")
    return not term.text.istitle() and _describes_a_noun(terms, index)


def _describes_a_noun(terms: Sequence[Term], index: int) -> bool:
    """As in "the rain-slick streets". Before a short name, "the car park" would be another place."""
    opener, noun = (side(terms, index, ("unknown", "adjective", "comma")) for side in (before, after))
    if (
        opener.kind not in ("the", "his")
        or (noun.kind != "noun" and has([at(terms, index - 1), at(terms, index + 1)], "unknown"))
        or opener.said.endswith(("'s", "’s"))
    ):
        return False
    shaped = terms[index].said.endswith(_DESCRIBING)
    return noun.kind == "noun" or (noun.kind in TARGETS | {"hero"} and (shaped or not noun.short))


def _complaint(terms: Sequence[Term], index: int, setting: Setting) -> Unclear:
    term, shown = terms[index], setting.names.shown
    if term.kind == "rival":
        owner = setting.season.teams[setting.season.heroes[term.value].team].name
        return Unclear(f"{shown['rival', term.value]} is a hero of the {_bare(owner)}", "order only your own heroes")
    meant = [shown.get(named, f'"{named[1]}"') for named in setting.candidates(term)]
    if term.kind == "ambiguous":
        return Unclear(f'"{term.text}" could mean {" or ".join(meant[:10])}', "give the whole name")
    message, hint = _unknown(terms, index, setting)
    return Unclear(message, f"did you mean {meant[0]}?" if meant else hint)


def _unknown(terms: Sequence[Term], index: int, setting: Setting) -> tuple[str, str]:
    term = terms[index]
    name, kind = _name_around(terms, index, setting), _kind_expected(terms, index, setting)
    choices = ", ".join(names[0] for named, names in setting.names.own.items() if named[0] == kind)
    hint = f"choose from {choices}" if choices else f"no {kind} is open in this issue"
    if kind == "hero":
        return f'no hero of the {_bare(setting.team.name)} is called "{name}"', hint
    if kind in TARGETS:
        return f'no {kind} is called "{name}"', hint
    return f'cannot tell what "{term.text}" means here', 'say it more plainly, or move it to a "Note:" line'


def _name_around(terms: Sequence[Term], index: int, setting: Setting) -> str:
    """A misspelt word with the rest of its name, as in "silver knite"."""
    meant = setting.candidates(terms[index])
    start = index - ((at(terms, index - 1).kind, at(terms, index - 1).value) in meant)
    end = index + 1 + ((at(terms, index + 1).kind, at(terms, index + 1).value) in meant)
    return merged(terms[start:end], "unknown").text


def _kind_expected(terms: Sequence[Term], index: int, setting: Setting) -> str:
    if terms[index].kind != "unknown":
        return ""
    if meant := setting.candidates(terms[index]):
        return meant[0][0]
    previous = before(terms, index, ("the", "adjective", "preposition"))
    if previous.kind in ("stop", "and", "comma") and after(terms, index, ("auxiliary",)).kind in VERBS | {"colon"}:
        return "hero"
    expected = {"patrol": "district", "pursue": "mission", "engage": "mission", "work": "project"}
    return "" if has(terms, *TARGETS) else expected.get(previous.kind, "")


def _bare(team: str) -> str:
    return team[4:] if team.lower().startswith("the ") else team
