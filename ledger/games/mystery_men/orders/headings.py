"""Lines that govern those below them: whose orders these are and for which issue, "Downtown:" or "If it rains:"."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct

from events.errors import LedgerError
from ledger.games.mystery_men.orders.doubts import mistimed
from ledger.games.mystery_men.orders.kinds import (
    ASSIGNING,
    ASSIGNMENTS,
    INERT,
    PLAIN,
    SEPARATORS,
    SUBJECTS,
    VERBS,
    Kinds,
)
from ledger.games.mystery_men.orders.prose import is_order
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, after, at, before, has, means, of_kind, split_at
from projections.mystery_men.state import Season

_HEADING: Kinds = PLAIN | {"team", "other-team", "issue", "heading", "speaker", "we", "and", "correction"}
_DEEDS: Kinds = ASSIGNMENTS | VERBS | {"rating"}
_TEAM_HINT = 'start the orders with the team\'s name, or give it with "--team"'
_NAMING: Kinds = INERT | SEPARATORS | {"hero", "everyone", "others", "except"}
_LISTING: Kinds = INERT | SEPARATORS | ASSIGNING | ASSIGNMENTS | {"flag", "xp", "raise", "spend", "with", "together"}
# Its words are read again for each line below it.
_LONGEST_HEADING = 24


class Heading(Struct, frozen=True):
    """`explicit` headings use a word such as "orders", so are no signature."""

    teams: tuple[str, ...] = ()
    issue: int | None = None
    explicit: bool = False


def heading_of(terms: Sequence[Term]) -> Heading:
    parts = split_at(terms, "comma", "colon")
    titles = [term for part in parts if _is_title(part) for term in part]
    if not has(titles, "heading", "issue") and not all(map(_is_title, parts)):
        return Heading()
    teams = [t.value for i, t in enumerate(titles) if t.kind.endswith("team") and not _is_mentioned(titles, i)]
    issues = [int(term.value) for term in of_kind(titles, "issue")]
    return Heading(tuple(teams[:1]), issues[-1] if issues else None, means(titles, "orders"))


def _is_title(part: Sequence[Term]) -> bool:
    if means(part, "orders"):
        return not has(part, "doubt", "hero", *ASSIGNMENTS)
    return all(term.kind in _HEADING for term in part)


def _is_mentioned(terms: Sequence[Term], index: int) -> bool:
    previous = before(terms, index)
    return previous.kind in ("with", "courtesy", "pursue") or previous.said in ("against", "to")


def split_heading(terms: list[Term]) -> tuple[list[Term], list[Term]]:
    """Parts "Goodguy Gang, issue 3:" from an order on the same line."""
    opening = takewhile(lambda term: term.kind in _HEADING - {"correction"} | {"courtesy", "colon", "comma"}, terms)
    end = max((index + 1 for index, term in enumerate(opening) if term.kind in ("colon", "comma")), default=0)
    if has(terms[:end], "team", "other-team", "issue") and has(terms[end:], *SUBJECTS, "rival", "repeat", "unknown"):
        return terms[:end], terms[end:]
    return [], terms


def issue_named(found: Iterable[Sentence], setting: Setting, open_issue: int) -> int | None:
    """Of several issues the open one is meant, and what stands under the others is a problem."""
    named = [_issue_in(s.terms, setting, open_issue) for s in found if has(s.terms, "issue")]
    issues = [issue for issue in named if issue is not None]
    return open_issue if open_issue in issues else next(iter(issues), None)


def _issue_in(terms: list[Term], setting: Setting, open_issue: int) -> int | None:
    """An order that starts "In issue 2" may be a report, so names its issue only if that is the open one."""
    title, rest = split_heading(terms)
    if not is_order(rest, setting):
        return heading_of(terms).issue
    if title and title[0].said != "in":
        return heading_of(title).issue
    return open_issue if any(term.value == str(open_issue) for term in of_kind(terms, "issue")) else None


def claimed_teams(found: Iterable[Sentence]) -> list[str]:
    """The teams that headings name. Below the first order, a bare name is only a signature."""
    claimed: dict[str, None] = {}
    ordering = False
    for sentence in found:
        title, rest = split_heading(sentence.terms)
        gives_an_order = has(rest, "hero", "rival", "everyone", "others") and has(rest, *_DEEDS)
        if has(sentence.terms, "team", "other-team"):
            heading = heading_of(title if gives_an_order else sentence.terms)
            claimed |= dict.fromkeys(heading.teams if heading.explicit or not ordering else ())
        ordering = ordering or gives_an_order
    return list(claimed)


def whose_orders(found: Sequence[Sentence], season: Season) -> str:
    """The team that the heading names, else the one with most of the heroes who are given orders."""
    claimed = claimed_teams(found)
    if len(claimed) > 1:
        first, second = (season.teams[id].name for id in claimed[:2])
        raise LedgerError(f"these orders are headed both {first} and {second}", "send each team's orders apart")
    ordering = (each.terms for each in found if has(each.terms, *_DEEDS) or len(each.terms) == 1)
    named = {(t.kind, t.value) for terms in ordering for i, t in enumerate(terms) if not _is_mentioned(terms, i)}
    by_heroes = Counter(season.heroes[id].team for kind, id in named if kind == "rival")
    teams = Counter(claimed) or by_heroes or Counter(id for kind, id in named if kind == "other-team")
    for team in (team for team, count in teams.items() if 2 * count > teams.total()):
        return team
    raise LedgerError("cannot tell which team these orders are for", _TEAM_HINT)


class LeadIn(Struct):
    """It lends `terms` to the sentences below, or casts a `doubt` on them, up to a gap between its items."""

    sentence: Sentence
    terms: Sequence[Term] = ()
    doubt: Term | None = None
    items: int = 0
    double_spaced: bool = False

    def reaches(self, sentence: Sentence) -> bool:
        self.double_spaced |= sentence.spaced and not self.items
        return self.double_spaced or not sentence.spaced

    def lent_to(self, terms: Sequence[Term]) -> list[Term] | None:
        """The whole order that a sentence makes with this line, if it needs it."""
        named = [index for index, term in enumerate(terms) if term.kind in SUBJECTS | {"rival"}]
        is_talk = after(terms, -1).kind in ("courtesy", "speaker") or all(t.kind in INERT | {"comma"} for t in terms)
        lacks_a_subject = not is_talk and all(before(terms, index).kind == "with" for index in named)
        lacks_a_deed = has(terms, *SUBJECTS) and (has(self.terms, "flag") or not has(terms, *ASSIGNMENTS, "raise"))
        is_needed = lacks_a_subject if has(self.terms, *SUBJECTS) else lacks_a_deed
        return [*self.terms, Term("colon"), *terms] if self.terms and is_needed else None


def list_heading(sentence: Sentence) -> LeadIn | None:
    """A line with heroes and no order, or an order and no heroes."""
    terms = sentence.terms
    if sentence.ending == "." or len(terms) > _LONGEST_HEADING or has(terms, "courtesy", "speaker", "repeat"):
        return None
    naming = has(terms, "hero", "everyone", "others") and all(term.kind in _NAMING for term in terms)
    words = [term for term in terms if term.kind != "the"]
    listing = all(term.kind in _LISTING for term in terms) and has(terms, *_LISTING - INERT - SEPARATORS)
    return LeadIn(sentence, terms) if naming or (listing and (sentence.ending == ":" or len(words) == 1)) else None


def other_issue_heading(sentence: Sentence, meant: int) -> LeadIn | None:
    issue = heading_of(sentence.terms).issue if has(sentence.terms, "issue") else None
    return None if issue in (None, meant) else LeadIn(sentence, doubt=mistimed(issue or 0, meant), double_spaced=True)


def doubtful_heading(sentence: Sentence) -> LeadIn | None:
    """A line that makes those below it conditions or reports. One about "you" or "our orders" only covers them."""
    terms = sentence.terms
    doubt = next((term for term in of_kind(terms, "doubt") if term.value in ("condition", "past", "future")), None)
    covers = has(terms, "speaker", "courtesy") or means(terms, "orders")
    leads = sentence.ending == ":" or (not sentence.ending and doubt is at(terms, 0))
    return LeadIn(sentence, doubt=doubt) if doubt and leads and not covers else None
