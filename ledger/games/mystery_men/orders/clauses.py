"""A sentence as clauses, each with one subject and what that subject does."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from msgspec import Struct

from ledger.games.mystery_men.orders.kinds import AMOUNTS, ASSIGNING, ASSIGNMENTS, INERT, SEPARATORS
from ledger.games.mystery_men.orders.parties import NAME_THE_HERO, Referents
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, before, has, means, of_kind

Linked = tuple[list[Term], list[Term]]

_OWN_SENTENCE = "give each hero's order its own sentence"
# What may stand before a subject. After any other verb, a hero is its object.
_BEFORE_A_SUBJECT = ASSIGNMENTS | AMOUNTS | {"stop", "colon", "send", "raise", "rating", "xp", "too", "flag", "except"}


class Clause(Struct):
    """`parts` lie between commas and "and"s, without their heroes. A `group` is a subject such as "everyone"."""

    heroes: tuple[str, ...]
    parts: list[list[Term]]
    group: bool = False
    companions: tuple[str, ...] = ()

    @property
    def terms(self) -> list[Term]:
        return [term for part in self.parts for term in part]


def clauses(terms: Sequence[Term], referents: Referents) -> list[Clause]:
    found: list[Clause] = []
    waiting: list[list[Term]] = []
    parts = list(_parts(terms))
    for number, (links, part) in enumerate(parts):
        opening = [term for each in waiting for term in each]
        # In "Same as last issue: A rests", the others may be meant to repeat, or not be meant at all.
        rest = list(dropwhile(lambda term: term.kind != "repeat", part))
        if has(rest, "party") and has(rest[1:], *ASSIGNMENTS, "rating"):
            raise Unclear(f'cannot tell whom "{rest[0].text}" is for', "end it with a full stop, and then give changes")
        if rest and not found and not has(part, "party"):
            found.append(Clause(referents.others or (), [*waiting, part], group=True))
        elif has(part, "party") or found:
            # In "Downtown, A patrols" the opening is A's. In "Patrol Downtown while A raises Wits" it is not.
            if has(opening, *ASSIGNMENTS) and (has(links, "and") or means(links, "clause") or has(part, "rating")):
                raise Unclear("the start of this order is for no hero of the team", NAME_THE_HERO)
            _check_attachment(links, part, parts[number + 1 : number + 2])
            _add(found, waiting, part)
        waiting = [] if found else [*waiting, part]
    # With no subject, only a correction or a bare detail ("Alone.") goes on from the sentence before.
    goes_on = has(terms, "correction") or (has(terms, "flag") and not has(terms, *ASSIGNMENTS))
    if not found and (not goes_on or not referents.recent or has(terms, "other-team")):
        raise Unclear("this order is for no hero of the team", f'{NAME_THE_HERO}, or say "everyone"')
    return found or [Clause(referents.recent, waiting)]


def _parts(terms: Sequence[Term]) -> Iterator[Linked]:
    """Each stretch of the sentence, with the commas and "and"s before it."""
    links: list[Term] = []
    part: list[Term] = []
    for term in terms:
        if part and (term.kind in SEPARATORS or term.kind == "except" or term.said == "who"):
            yield links, part
            links, part = [], []
        (links if term.kind in SEPARATORS else part).append(term)
    yield from [(links, part)] if part else []


def _check_attachment(links: list[Term], part: list[Term], following: Sequence[Linked]) -> None:
    """In "A rests, and using tipsters, B patrols", the middle may belong to either."""
    for next_links, next_part in following:
        if has(next_links, "and") and has(part[-1:], "party") and all(t.kind in INERT | {"party"} for t in part):
            raise Unclear(f'cannot tell who is listed with "{part[-1].text}"', "name each hero")
        loose = has(links, "and") and has(part, "flag", "foe") and not has(part, "party", *ASSIGNMENTS)
        leads = has(next_part, "party") and not has(next_links, "and")
        if loose and leads and not part[0].said.split()[0].endswith("s"):
            raise Unclear(f'cannot tell whose order "{part[0].text}" belongs to', _OWN_SENTENCE)


def _add(found: list[Clause], waiting: list[list[Term]], part: list[Term]) -> None:
    if part[0].kind == "except" and has(part, "party"):
        part = _after_an_exception(found, part)
    elif part[0].kind == "except" and part[0].value == "but":
        part = part[1:]
    subject, companions, rest = _cast(part)
    if not subject and companions and (not found or _stands_apart(found[-1], companions[0], part)):
        subject = companions.pop(0)
    if subject:
        found.append(Clause(subject.heroes, waiting, subject.value == "group"))
    found[-1].parts.append(rest)
    found[-1].companions += tuple(hero for term in companions for hero in term.heroes)


def _stands_apart(clause: Clause, companion: Term, part: list[Term]) -> bool:
    """As A does in "everyone else rests, with A on patrol", and in "A and B patrol, with A using tipsters"."""
    has_own_order = (clause.group or has(clause.terms, "repeat")) and part[0].kind == "with" and has(part, *ASSIGNMENTS)
    return has_own_order or {*companion.heroes} <= {*clause.heroes}


def _after_an_exception(found: list[Clause], part: list[Term]) -> list[Term]:
    """Takes the heroes of "except A" out of the group, unless they only get a detail of their own."""
    excepted, bare = of_kind(part, "party")[0], all(term.kind in INERT | {"party"} for term in part[1:])
    grouped = bool(found) and found[-1].group and after(part, 0) is excepted
    if bare:
        fits = grouped and len(of_kind(found[-1].terms, *ASSIGNMENTS, "flag", "rating")) == 1
    else:
        fits = part[0].said != "but not" and (grouped or part[0].value == "but")
    if not fits:
        raise Unclear(f'cannot tell what "{part[0].text}" leaves out', "name the heroes who take part")
    if grouped and (bare or has(part, *ASSIGNMENTS)):
        found[-1].heroes = tuple(hero for hero in found[-1].heroes if hero not in excepted.heroes)
    return [] if bare else part[1:]


def _cast(part: list[Term]) -> tuple[Term | None, list[Term], list[Term]]:
    """The subject, the companions and the remaining terms."""
    subjects, companions, rest = [], [], []
    for index, term in enumerate(part):
        if term.kind != "party":
            rest.append(_as_ally(part, index) if term.kind == "other-team" else term)
        elif before(part, index).kind == "with":
            companions.append(term)
        else:
            _check_subject(part, index)
            subjects.append(term)
    if len(subjects) > 1:
        raise Unclear(f'cannot tell what "{subjects[0].text}" and "{subjects[1].text}" each do', _OWN_SENTENCE)
    return (subjects[0] if subjects else None), companions, rest


def _check_subject(part: list[Term], index: int) -> None:
    term, previous, following = part[index], before(part, index, INERT | {"each"}), at(part, index + 1)
    passive = before(part, index).said == "by" and previous.kind in ASSIGNING
    if previous.kind not in _BEFORE_A_SUBJECT and not passive:
        raise Unclear(f'cannot tell whether "{term.text}" is given this order', "start with the hero's name")
    one_by_one = following.said in ("separately", "individually", "racing")
    if len(term.heroes) > 1 and "(" in following.gap and has([following], "flag", "foe") and not one_by_one:
        raise Unclear(f'cannot tell which heroes "{following.text}" is for', _OWN_SENTENCE)


def _as_ally(part: list[Term], index: int) -> Term:
    team, previous = part[index], before(part, index, ("the", "adjective", "preposition"))
    if previous.value == "racing":
        return Term("filler", text=team.text)
    if previous.kind != "with":
        raise Unclear(f'"{team.text}" is another team', "order only your own heroes; an ally may join a mission")
    return Term("ally", text=team.text)
