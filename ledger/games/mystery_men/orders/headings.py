"""What a message says about itself: whose orders it holds, and for which issue."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from events.errors import LedgerError
from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, PLAIN, SUBJECTS, VERBS, Kinds
from ledger.games.mystery_men.orders.prose import is_order
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Speller
from ledger.games.mystery_men.orders.terms import Term, before, has, of_kind, split_at
from projections.mystery_men.state import Season

_HEADING: Kinds = PLAIN | {"team", "other-team", "issue", "heading", "speaker", "we", "and", "correction"}
_TEAM_HINT = 'start the orders with the team\'s name, or give it with "--team"'


class Heading(Struct, frozen=True):
    """`explicit` headings use a word such as "orders", so are no signature."""

    teams: tuple[str, ...] = ()
    issue: int | None = None
    explicit: bool = False


def heading_of(terms: Sequence[Term]) -> Heading:
    parts = split_at(terms, "comma", "colon")
    titles = [term for part in parts if _is_title(part) for term in part]
    issues = of_kind(titles, "issue")
    labelled = has(titles, "heading", "issue")
    if not labelled and not all(map(_is_title, parts)):
        return Heading()
    teams = [t.value for i, t in enumerate(titles) if t.kind.endswith("team") and not _is_mentioned(titles, i)]
    explicit = any(term.value == "orders" for term in titles)
    return Heading(tuple(teams[:1]), int(issues[-1].value) if issues else None, explicit)


def is_only_a_heading(terms: Sequence[Term]) -> bool:
    """With no word in it that the referee could want to read."""
    kinds = {"team", "issue", "heading", "comma", "colon", "stop", "the", "preposition"}
    return has(terms, "team", "issue") and all(term.kind in kinds for term in terms)


def _is_title(part: Sequence[Term]) -> bool:
    if any(term.kind == "heading" and term.value == "orders" for term in part):
        return not has(part, "doubt", "hero", *ASSIGNMENTS)
    return all(term.kind in _HEADING for term in part)


def _is_mentioned(terms: Sequence[Term], index: int) -> bool:
    previous = before(terms, index)
    return previous.kind in ("with", "courtesy", "pursue") or previous.said in ("against", "to")


def split_heading(terms: list[Term]) -> tuple[list[Term], list[Term]]:
    """Parts "Goodguy Gang, issue 3:" from an order on the same line."""
    end = 0
    for index, term in enumerate(terms):
        if term.kind in ("colon", "comma"):
            end = index + 1
        elif term.kind not in _HEADING - {"correction"} and term.kind != "courtesy":
            break
    if has(terms[:end], "team", "other-team", "issue") and has(terms[end:], *SUBJECTS, "rival", "repeat", "unknown"):
        return terms[:end], terms[end:]
    return [], terms


def issue_named(found: Iterable[Sentence], speller: Speller, open_issue: int) -> int | None:
    """Of several issues the open one is meant, and what stands under the others is a problem."""
    named = [_issue_in(s.terms, speller, open_issue) for s in found if has(s.terms, "issue")]
    issues = [issue for issue in named if issue is not None]
    return open_issue if open_issue in issues else next(iter(issues), None)


def _issue_in(terms: list[Term], speller: Speller, open_issue: int) -> int | None:
    """An order that starts "In issue 2" may be a report, so names its issue only if that is the open one."""
    title, rest = split_heading(terms)
    if not is_order(rest, speller):
        return heading_of(terms).issue
    if title and title[0].said != "in":
        return heading_of(title).issue
    return open_issue if any(term.value == str(open_issue) for term in of_kind(terms, "issue")) else None


def claimed_teams(found: Iterable[Sentence]) -> list[str]:
    """The teams that headings name. Below the first order, a bare name is only a signature."""
    claimed: dict[str, None] = {}
    ordering = False
    for sentence in found:
        if not has(sentence.terms, "team", "other-team"):
            ordering = ordering or _gives_an_order(sentence.terms)
            continue
        title, rest = split_heading(sentence.terms)
        gives_an_order = _gives_an_order(rest)
        heading = heading_of(title if gives_an_order else sentence.terms)
        if heading.explicit or not ordering:
            claimed |= dict.fromkeys(heading.teams)
        ordering = ordering or gives_an_order
    return list(claimed)


def _gives_an_order(terms: Sequence[Term]) -> bool:
    return has(terms, "hero", "rival", "everyone", "others") and has(terms, *ASSIGNMENTS, *VERBS, "rating")


def whose_orders(found: Sequence[Sentence], season: Season) -> str:
    """The team that the heading names, else the one with most of the heroes who are given orders."""
    claimed = claimed_teams(found)
    if len(claimed) > 1:
        first, second = (season.teams[id].name for id in claimed[:2])
        raise LedgerError(f"these orders are headed both {first} and {second}", "send each team's orders apart")
    teams = Counter(claimed) or _teams_ordered(found, season)
    for team, count in teams.most_common(1):
        if 2 * count > teams.total():
            return team
    raise LedgerError("cannot tell which team these orders are for", _TEAM_HINT)


def _teams_ordered(found: Sequence[Sentence], season: Season) -> Counter[str]:
    ordering = [s.terms for s in found if has(s.terms, *ASSIGNMENTS, *VERBS, "rating") or len(s.terms) == 1]
    named = {
        (term.kind, term.value): None
        for terms in ordering
        for index, term in enumerate(terms)
        if term.kind in ("rival", "other-team") and not _is_mentioned(terms, index)
    }
    heroes = Counter(season.heroes[id].team for kind, id in named if kind == "rival")
    return heroes or Counter(id for _, id in named)
