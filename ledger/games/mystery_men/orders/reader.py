"""Reads one message of orders. Its one law: it never misreads in silence."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Order, Problem
from events.mystery_men.turn import OrderFailed
from ledger.games.mystery_men.orders.guess import best_guess
from ledger.games.mystery_men.orders.headings import (
    claimed_teams,
    heading_of,
    is_only_a_heading,
    issue_named,
    whose_orders,
)
from ledger.games.mystery_men.orders.interpreter import Interpreter
from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, VERBS
from ledger.games.mystery_men.orders.layout import Passage, passages
from ledger.games.mystery_men.orders.leftovers import leftovers
from ledger.games.mystery_men.orders.lexer import lex
from ledger.games.mystery_men.orders.names import Names, names_for
from ledger.games.mystery_men.orders.prose import is_order, is_plainly_an_order, with_afterthoughts, withheld
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.orders.sentences import Sentence, sentences
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import has
from ledger.games.mystery_men.orders.words import clean_lines
from ledger.games.mystery_men.rules.experience import spend_xp
from projections.state import State
from projections.words import readable_number


def read_orders(text: str, state: State, team: str | None = None, sender: str = "") -> Reading:
    """`team` is an id. Without one, the heading or the heroes must show whose orders these are.

    `sender` is the writer's name, if a mail gives it.
    """
    _check_size(text)
    lines = clean_lines(text)
    setting = Setting(state, _known(team, state) if team else _find_team(lines, state))
    message, layout, apart = _parse(lines, setting)
    found = with_afterthoughts(apart, setting)
    _check_claims(found, setting)
    named = issue_named(found, setting.speller, state.issue)
    read = _interpret(found, setting, state.issue if named is None else named)
    titles = [
        t for each in found for t in each.terms if t.kind == "team" or (t.kind, t.value) == ("issue", str(read.issue))
    ]
    left = tuple(leftovers(message, [*read.used, *titles], layout, sender))
    reading = _reading(read, found, layout, names_issue=named is not None)
    reading = replace(reading, saving=tuple(read.plan.saving), message=message, leftovers=left)
    noted = (each for note in layout if note.role == "note" for each in sentences(message, note, setting.names))
    return replace(reading, guess=best_guess(reading, sorted([*apart, *noted], key=lambda s: s.line), setting))


def read_sentences(text: str, state: State, team: str) -> Iterator[tuple[Sentence, list[Order], tuple[str, ...]]]:
    """Each sentence that is an order or plainly tries to be one, with its orders and the heroes it concerns."""
    setting = Setting(state, team)
    found = with_afterthoughts(_parse(clean_lines(text), setting)[2], setting)
    read = _interpret(found, setting, state.issue)
    orders: dict[int, list[Order]] = {}
    for entry in read.plan.entries():
        orders.setdefault(entry.sentence, []).append(entry.order)
    for number in sorted(read.played):
        sentence, problem = found[number], read.problems.get(number)
        if number in orders:
            yield sentence, orders[number], tuple(dict.fromkeys(order.hero for order in orders[number]))
        elif problem and problem.heroes and is_plainly_an_order(sentence.terms, setting):
            yield sentence, [], problem.heroes


def teams_claimed_by(subject: str, state: State) -> list[str]:
    """A subject claims orders for a team only by a word such as "orders", or by an issue's number."""
    found = _sentences(*passages(clean_lines(subject), lambda line: False), names_for(state, None))
    headings = (heading_of(sentence.terms) for sentence in found)
    return [team for each in headings if each.explicit or each.issue is not None for team in each.teams]


def _parse(lines: Sequence[str], setting: Setting) -> tuple[str, list[Passage], list[Sentence]]:
    message, layout = passages(lines, lambda line: is_order(lex(line, setting.names), setting.speller))
    return message, layout, list(_sentences(message, layout, setting.names))


def _reading(read: Interpreter, found: Sequence[Sentence], layout: Sequence[Passage], names_issue: bool) -> Reading:
    problems = dict(_unaffordable(read, found)) | read.problems
    private = {number for number in read.problems if not is_plainly_an_order(found[number].terms, read.setting)}
    published = read.played - private
    public = [(found[number].line, found[number].text) for number in sorted(published)]
    public += [(passage.line, passage.text) for passage in layout if passage.role in ("note", "stir")]
    unplayed = (sentence for number, sentence in enumerate(found) if number not in published)
    unread = [(s.line, s.text) for s in unplayed if s.text and not is_only_a_heading(s.terms)]
    return Reading(
        team=read.setting.team.id,
        issue=read.issue,
        names_issue=names_issue,
        orders=tuple(entry.order for entry in read.plan.entries()),
        notes=tuple(passage.unlabelled for passage in layout if passage.role == "note" and passage.unlabelled),
        problems=tuple(problems[n] for n in sorted(problems)),
        start_over=read.start_over,
        text="\n".join(_by_line(public)),
        unread=_by_line(unread),
        public_problems=tuple(withheld(p) if n in private else p for n, p in sorted(problems.items())),
    )


def _check_size(text: str) -> None:
    if len(text) > limits.ORDERS_BYTES or len(text.encode(errors="replace")) > limits.ORDERS_BYTES:
        message = f"these orders are past the limit of {limits.ORDERS_BYTES // 1000} kB"
        raise LedgerError(message, "send only the orders, without quoted mail")


def _known(team: str, state: State) -> str:
    if team not in state.mystery_men.teams:
        raise LedgerError(f'no team is called "{team}"', "register the team first")
    return team


def _find_team(lines: Sequence[str], state: State) -> str:
    names = names_for(state, None)
    message, layout = passages(lines, lambda line: has(lex(line, names), *ASSIGNMENTS, *VERBS))
    return whose_orders(list(_sentences(message, layout, names)), state.mystery_men)


def _sentences(message: str, layout: Sequence[Passage], names: Names) -> Iterator[Sentence]:
    """A quote leaves an empty sentence, which ends the reach of "On Tuesday you wrote:"."""
    for passage in layout:
        if passage.role == "prose":
            yield from sentences(message, passage, names)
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
        message = (
            f"{hero.name} has {readable_number(hero.xp)} XP, too little for this raise of {orders[0].target.title()}"
        )
        heroes = tuple(dict.fromkeys(order.hero for order in orders))
        hint = "each step costs the new rating, and raises are paid for in the order written"
        yield number, Problem(sentence.line, sentence.text, message, hint, heroes, about_xp=True)


def _by_line(texts: list[tuple[int, str]]) -> tuple[str, ...]:
    return tuple(text for _, text in sorted(texts, key=lambda entry: entry[0]))
