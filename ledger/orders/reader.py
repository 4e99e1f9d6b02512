"""Reads one message of orders. Its one law: it never misreads in silence."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Problem
from events.mystery_men.turn import OrderFailed
from ledger.orders.headings import claimed_teams, is_only_a_heading, issue_named, whose_orders
from ledger.orders.interpreter import Interpreter
from ledger.orders.layout import Passage, passages
from ledger.orders.lexer import lex
from ledger.orders.names import Names
from ledger.orders.prose import is_order, with_afterthoughts
from ledger.orders.reading import Reading
from ledger.orders.sentences import Sentence, sentences
from ledger.orders.setting import Setting
from ledger.orders.terms import ASSIGNMENTS, VERBS, has
from ledger.orders.words import clean_lines
from ledger.rules.mystery_men.experience import spend_xp
from projections.state import State


def read_orders(text: str, state: State, team: str | None = None) -> Reading:
    """`team` is an id. Without one, the heading or the heroes must show whose orders these are."""
    _check_size(text)
    lines = clean_lines(text)
    setting = Setting(state, _known(team, state) if team else _find_team(lines, state))
    layout = passages(lines, lambda line: is_order(lex(line, setting.names), setting.speller))
    found = with_afterthoughts(_sentences(layout, setting.names), setting.speller)
    _check_claims(found, setting)
    named = issue_named(found, setting.speller, state.issue)
    read = _interpret(found, setting, state.issue if named is None else named)
    return _reading(read, found, layout, names_issue=named is not None)


def _reading(read: Interpreter, found: Sequence[Sentence], layout: Sequence[Passage], names_issue: bool) -> Reading:
    problems = dict(_unaffordable(read, found)) | read.problems
    private = {number for number in read.problems if not _names_a_hero(found[number], read.setting)}
    published = read.played - private
    quoted = () if read.played else _only_quoted(layout)
    public = [(found[number].line, found[number].text) for number in sorted(published)]
    public += [(passage.line, passage.text) for passage in layout if passage.role in ("note", "stir")]
    unplayed = (sentence for number, sentence in enumerate(found) if number not in published)
    unread = [(s.line, s.text) for s in unplayed if s.text and not is_only_a_heading(s.terms)]
    unread += [(passage.line, passage.text) for passage in layout if passage.role == "quote"]
    return Reading(
        team=read.setting.team.id,
        issue=read.issue,
        names_issue=names_issue,
        orders=tuple(entry.order for entry in read.plan.entries()),
        notes=tuple(passage.unlabelled for passage in layout if passage.role == "note" and passage.unlabelled),
        problems=tuple(problems[n] for n in sorted(problems)) or quoted,
        start_over=read.start_over,
        text="\n".join(_by_line(public)),
        unread=_by_line(unread),
        public_problems=tuple(_withheld(p) if n in private else p for n, p in sorted(problems.items())) or quoted,
    )


def _names_a_hero(sentence: Sentence, setting: Setting) -> bool:
    meanings = (kind for term in sentence.terms if term.kind == "ambiguous" for kind, _ in term.candidates)
    return has(sentence.terms, "rival") or "rival" in meanings or bool(setting.heroes_concerned(sentence.terms))


def _withheld(problem: Problem) -> Problem:
    """It may be private talk, and the message and the hint may both quote it."""
    return replace(problem, text=f"[line {problem.line}]", message="it could not be read", hint="say it more plainly")


def _check_size(text: str) -> None:
    if len(text) > limits.ORDERS_BYTES or len(text.encode(errors="replace")) > limits.ORDERS_BYTES:
        message = f"these orders are past the limit of {limits.ORDERS_BYTES // 1000} kB"
        raise LedgerError(message, "send only the orders, without quoted mail")


def _known(team: str, state: State) -> str:
    if team not in state.mystery_men.teams:
        raise LedgerError(f'no team is called "{team}"', "register the team first")
    return team


def _find_team(lines: Sequence[str], state: State) -> str:
    names = Names(state, None)
    layout = passages(lines, lambda line: has(lex(line, names), *ASSIGNMENTS, *VERBS))
    return whose_orders(list(_sentences(layout, names)), state.mystery_men)


def _sentences(layout: Sequence[Passage], names: Names) -> Iterator[Sentence]:
    """A quote leaves an empty sentence, which ends the reach of "On Tuesday you wrote:"."""
    for passage in layout:
        if passage.role == "prose":
            yield from sentences(passage, names)
        elif passage.role == "quote":
            yield Sentence(passage.line, "", [], ".")


def _check_claims(found: Sequence[Sentence], setting: Setting) -> None:
    for team in claimed_teams(found):
        if team != setting.team.id:
            message = f"these orders say they are for {setting.season.teams[team].name}, not {setting.team.name}"
            raise LedgerError(message, "check the heading, and the team they were entered for")


def _interpret(found: Sequence[Sentence], setting: Setting, issue: int) -> Interpreter:
    """Who "everyone else" is depends on the whole message, so that takes a second reading."""
    first = Interpreter(setting, issue, None).read(found)
    if not any(has(sentence.terms, "others", "repeat") for sentence in found):
        return first
    spoken_for = {*first.plan.assigned, *(hero for p in first.problems.values() for hero in p.heroes)}
    return Interpreter(setting, issue, tuple(h for h in setting.free if h not in spoken_for)).read(found)


def _unaffordable(read: Interpreter, found: Sequence[Sentence]) -> Iterator[tuple[int, Problem]]:
    failed = []
    for id, entries in read.plan.raised.items():
        outcomes = spend_xp(read.setting.heroes[id], (entry.order for entry in entries))
        failed += [e for e, outcome in zip(entries, outcomes, strict=True) if isinstance(outcome, OrderFailed)]
    for number, group in groupby(sorted(failed, key=lambda entry: entry.place), lambda entry: entry.sentence):
        orders = [entry.order for entry in group]
        hero, sentence = read.setting.heroes[orders[0].hero], found[number]
        message = f"{hero.name} has {hero.xp} XP, too little for this raise of {orders[0].target.title()}"
        heroes = tuple(dict.fromkeys(order.hero for order in orders))
        hint = "each step costs the new rating, and raises are paid for in the order written"
        yield number, Problem(sentence.line, sentence.text, message, hint, heroes, about_xp=True)


def _only_quoted(layout: Sequence[Passage]) -> tuple[Problem, ...]:
    """The quoted text itself stays out of the problem, which becomes public."""
    message, hint = "quoted lines are never played, and nothing else is an order", 'write orders without ">"'
    return tuple(Problem(passage.line, ">", message, hint) for passage in layout if passage.role == "quote")[:1]


def _by_line(texts: list[tuple[int, str]]) -> tuple[str, ...]:
    return tuple(text for _, text in sorted(texts, key=lambda entry: entry[0]))
