"""Reading a reply. Old text is never played, but a new order may be hiding in it, and that is a problem."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events import limits
from events.mystery_men.orders import Order, Problem
from ledger.games.mystery_men.orders.afterthoughts import calls_something_off
from ledger.games.mystery_men.orders.privacy import withheld
from ledger.games.mystery_men.orders.reader import read_orders, read_sentences
from ledger.games.mystery_men.orders.reading import Reading
from ledger.mail.reply import OldLine, Reply
from projections.state import State

_HINT = "if it is meant for this issue, write it above the quoted mail"
_ONLY_QUOTED = "quoted mail is never played, and nothing else is an order"
_TYPED_IN = "this stands in quoted mail, so it may be new or old"


def read_reply(reply: Reply, state: State, team: str | None = None) -> Reading:
    read = read_orders(reply.text, state, team)
    doubts = list(_hidden([line for line in reply.old if line.foreign], read, state, _TYPED_IN))
    if reply.old or state.mystery_men.teams[read.team].order_sets:
        doubts += _called_off(reply, read)
    if not (doubts or read.orders or read.problems or read.start_over):
        doubts = list(_hidden(reply.old, read, state, _ONLY_QUOTED))[:1]
    return with_doubts(read, doubts)


def with_doubts(read: Reading, doubts: Sequence[Problem]) -> Reading:
    public = (*read.public_problems, *map(withheld, doubts))
    return replace(read, problems=(*read.problems, *doubts), public_problems=public)


def _called_off(reply: Reply, read: Reading) -> Iterator[Problem]:
    """With no order of its own to follow, "Cancel that" must be about an earlier mail."""
    known, hint = {problem.text for problem in read.problems}, "give the hero's order again, or say to start over"
    for text in [line for line in dict.fromkeys(read.unread) if line not in known and calls_something_off(line)][:1]:
        line = reply.text.count("\n", 0, max(0, reply.text.find(text[:12]))) + 1
        yield Problem(line, text, "cannot tell which order this changes", hint)


def _hidden(lines: Sequence[OldLine], read: Reading, state: State, message: str) -> Iterator[Problem]:
    """The sentences that would be orders, other than those that the team has already given in this issue."""
    if not lines:
        return
    sets = (each.submitted or each.amended for each in state.mystery_men.teams[read.team].order_sets)
    given: set[Order] = {*read.orders, *(order for each in sets if each for order in each.orders)}
    for sentence, orders, heroes in read_sentences(_in_place(lines), state, read.team):
        if not orders or not given.issuperset(orders):
            about_xp = bool(orders) and all(order.action == "raise" for order in orders)
            yield Problem(sentence.line, sentence.text, message, _HINT, heroes, about_xp)


def _in_place(lines: Sequence[OldLine]) -> str:
    """The newest of a long thread is at its top, so it is the rest that is left out."""
    pieces, last = [], 1
    for number, text, _ in lines:
        pieces.append("\n" * (number - last) + text)
        last = number
    return "".join(pieces)[: limits.ORDERS_BYTES]
