"""Reading a reply. Old text is never played, but a new order may be hiding in it, and that is a problem."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events import limits
from events.mystery_men.orders import Order, Problem
from ledger.games.mystery_men.orders.prose import calls_something_off, withheld
from ledger.games.mystery_men.orders.reader import read_orders, read_sentences
from ledger.games.mystery_men.orders.reading import Reading
from ledger.mail.reply import OldLine, Reply
from projections.state import State

_HINT = "if it is meant for this issue, write it above the quoted mail"
_ONLY_QUOTED = "quoted mail is never played, and nothing else is an order"
_ADVICE = 'Lines that start with ">" are never played'
_TYPED_IN = "this stands in quoted mail, so it may be new or old"


def read_reply(reply: Reply, state: State, team: str | None = None, sender: str = "") -> Reading:
    read = read_orders(reply.text, state, team, sender)
    old = _without_advice(reply.old)
    doubts = list(_hidden([line for line in old if line.foreign], read, state, _TYPED_IN))
    if old or state.mystery_men.teams[read.team].order_sets:
        doubts += _called_off(reply, read)
    if not (doubts or read.orders or read.problems or read.start_over or read.saving):
        doubts = list(_hidden(old, read, state, _ONLY_QUOTED))[:1]
    strange = _hidden(old, read, state, "", state.mystery_men.teams[read.team].last_orders)
    return with_doubts(with_leftovers(read, [f"> {each.text}" for each in strange]), doubts)


def with_leftovers(read: Reading, lines: Sequence[str]) -> Reading:
    """Adds lines from outside the new text to the end of the message, for its reviewer to see."""
    pieces, spans = [read.message] if read.message else [], list(read.leftovers)
    end = len(read.message) if read.message else -1
    for line in lines:
        pieces.append(line)
        spans.append((end + 1, end := end + 1 + len(line)))
    return replace(read, message="\n".join(pieces), leftovers=tuple(spans))


def _without_advice(old: Sequence[OldLine]) -> list[OldLine]:
    """Leaves out the block of advice that ends a blank form of orders."""
    kept, advised = [], None
    for line in old:
        if line.text.startswith(_ADVICE) or line.number - 1 == advised:
            advised = line.number
        else:
            kept.append(line)
    return kept


def with_doubts(read: Reading, doubts: Sequence[Problem]) -> Reading:
    public = (*read.public_problems, *map(withheld, doubts))
    return replace(read, problems=(*read.problems, *doubts), public_problems=public)


def _called_off(reply: Reply, read: Reading) -> Iterator[Problem]:
    """With no order of its own to follow, "Cancel that" must be about an earlier mail."""
    known, hint = {problem.text for problem in read.problems}, "give the hero's order again, or say to start over"
    for text in [line for line in dict.fromkeys(read.unread) if line not in known and calls_something_off(line)][:1]:
        line = reply.text.count("\n", 0, max(0, reply.text.find(text[:12]))) + 1
        yield Problem(line, text, "cannot tell which order this changes", hint)


def _hidden(
    lines: Sequence[OldLine], read: Reading, state: State, message: str, known: Sequence[Order] = ()
) -> Iterator[Problem]:
    """The sentences that would be orders, but for those `known` or already given in this issue."""
    if not lines:
        return
    sets = (each.decision for each in state.mystery_men.teams[read.team].order_sets)
    given: set[Order] = {*read.orders, *known, *(order for each in sets if each for order in each.orders)}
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
