"""Reads one message of orders. Its one law: it never misreads in silence."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Order, Problem
from events.mystery_men.turn import OrderFailed
from ledger.games.mystery_men.orders.guess import best_guess
from ledger.games.mystery_men.orders.headings import claimed_teams, heading_of, issue_named, whose_orders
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
    """`team` is an id; without one, the text must show whose orders these are. `sender` is the writer's name."""
    if len(text) > limits.ORDERS_BYTES or len(text.encode(errors="replace")) > limits.ORDERS_BYTES:
        message = f"these orders are past the limit of {limits.ORDERS_BYTES // 1000} kB"
        raise LedgerError(message, "send only the orders, without quoted mail")
    if team and team not in state.mystery_men.teams:
        raise LedgerError(f'no team is called "{team}"', "register the team first")
    setting = Setting(state, team or whose_orders(_parse(text, names_for(state, None))[2], state.mystery_men))
    message, layout, apart = _parse(text, setting.names, setting)
    found = with_afterthoughts(apart, setting)
    for other in (state.mystery_men.teams[id] for id in claimed_teams(found) if id != setting.team.id):
        claim = f"these orders say they are for {other.name}, not {setting.team.name}"
        raise LedgerError(claim, "check the heading, and the team they were entered for")
    named = issue_named(found, setting, state.issue)
    read = _interpret(found, setting, state.issue if named is None else named)
    own = (("team", setting.team.id), ("issue", str(read.issue)))
    titles = [term for each in found for term in each.terms if (term.kind, term.value) in own]
    left = tuple(leftovers(message, [*read.used, *titles], layout, sender))
    reading = replace(_reading(read, found, layout), names_issue=named is not None, message=message, leftovers=left)
    noted = (each for note in layout if note.role == "note" for each in sentences(message, note, setting.names))
    return replace(reading, guess=best_guess(reading, sorted([*apart, *noted], key=lambda s: s.line), setting))


def read_sentences(text: str, state: State, team: str) -> Iterator[tuple[Sentence, list[Order], tuple[str, ...]]]:
    """Each sentence that is an order or plainly tries to be one, with its orders and the heroes it concerns."""
    setting = Setting(state, team)
    found = with_afterthoughts(_parse(text, setting.names, setting)[2], setting)
    read = _interpret(found, setting, state.issue)
    entries = read.plan.entries()
    for number in sorted(read.played):
        sentence, problem = found[number], read.problems.get(number)
        if orders := [entry.order for entry in entries if entry.sentence == number]:
            yield sentence, orders, tuple(dict.fromkeys(order.hero for order in orders))
        elif problem and problem.heroes and is_plainly_an_order(sentence.terms, setting):
            yield sentence, [], problem.heroes


def teams_claimed_by(subject: str, state: State) -> list[str]:
    """A subject claims orders for a team only by a word such as "orders", or by an issue's number."""
    headings = (heading_of(sentence.terms) for sentence in _parse(subject, names_for(state, None))[2])
    return [team for each in headings if each.explicit or each.issue is not None for team in each.teams]


def _parse(text: str, names: Names, setting: Setting | None = None) -> tuple[str, list[Passage], list[Sentence]]:
    """The message, its passages and its sentences. A quote leaves an empty sentence, which ends any list."""

    def gives_an_order(line: str) -> bool:
        return is_order(lex(line, names), setting) if setting else has(lex(line, names), *ASSIGNMENTS, *VERBS)

    message, layout = passages(clean_lines(text), gives_an_order)
    found: list[Sentence] = []
    for passage in (each for each in layout if each.role in ("prose", "quote")):
        found += (
            sentences(message, passage, names) if passage.role == "prose" else [Sentence(passage.line, "", [], ".")]
        )
    return message, layout, found


def _reading(read: Interpreter, found: Sequence[Sentence], layout: Sequence[Passage]) -> Reading:
    problems = sorted((dict(_unaffordable(read, found)) | read.problems).items())
    private = {number for number in read.problems if not is_plainly_an_order(found[number].terms, read.setting)}
    published = read.played - private
    public = [(found[number].line, found[number].text) for number in sorted(published)]
    public += [(passage.line, passage.text) for passage in layout if passage.role in ("note", "stir")]
    return Reading(
        team=read.setting.team.id,
        issue=read.issue,
        names_issue=False,
        orders=tuple(entry.order for entry in read.plan.entries()),
        notes=tuple(passage.unlabelled for passage in layout if passage.role == "note" and passage.unlabelled),
        problems=tuple(problem for _, problem in problems),
        start_over=read.start_over,
        text="\n".join(text for _, text in sorted(public, key=lambda entry: entry[0])),
        unread=tuple(s.text for n, s in enumerate(found) if n not in published and s.text and not s.is_a_title),
        public_problems=tuple(withheld(problem) if number in private else problem for number, problem in problems),
        saving=tuple(read.plan.saving),
    )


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
        xp = readable_number(hero.xp)
        message = f"{hero.name} has {xp} XP, too little for this raise of {orders[0].target.title()}"
        heroes = tuple(dict.fromkeys(order.hero for order in orders))
        hint = "each step costs the new rating, and raises are paid for in the order written"
        yield number, Problem(sentence.line, sentence.text, message, hint, heroes, about_xp=True)
