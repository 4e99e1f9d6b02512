"""Reading a reply. Old text is never played, but a new order may be hiding in it, and that is a problem."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from events import limits
from events.mystery_men.orders import Order, Problem
from ledger.games.mystery_men.orders.prose import CALLED_OFF, withheld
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
    old, own = _without_advice(reply.old), state.mystery_men.teams[read.team]
    given = {*read.orders, *(order for each in own.order_sets if each.decision for order in each.decision.orders)}
    doubts = list(_hidden([line for line in old if line.foreign], given, read.team, state, _TYPED_IN))
    # With no order of its own to follow, "Cancel that" must be about an earlier mail.
    remarks = [text for text in read.unread if CALLED_OFF.search(text[:30]) and (old or own.order_sets)]
    for text in remarks[:1] if not read.problems else ():
        line = reply.text.count("\n", 0, max(0, reply.text.find(text[:12]))) + 1
        doubts.append(Problem(line, text, "cannot tell which order this changes", "give the hero's order again"))
    if not (doubts or read.orders or read.problems or read.start_over or read.saving):
        doubts = list(_hidden(old, given, read.team, state, _ONLY_QUOTED))[:1]
    unseen = [line for line in old if not line.foreign or doubts]
    never_sent = _hidden(unseen, given | {*own.last_orders}, read.team, state, _TYPED_IN)
    return with_doubts(with_leftovers(read, [f"> {each.text}" for each in never_sent]), doubts)


def with_doubts(read: Reading, doubts: Sequence[Problem]) -> Reading:
    public = (*read.public_problems, *map(withheld, doubts))
    return replace(read, problems=(*read.problems, *doubts), public_problems=public)


def with_leftovers(read: Reading, lines: Sequence[str]) -> Reading:
    """Adds lines from outside the new text to the end of the message, for its reviewer to see."""
    ends = accumulate((len(line) + 1 for line in lines), initial=len(read.message))
    spans = ((start + 1, end) for start, end in pairwise(ends))
    return replace(read, message="\n".join([read.message, *lines]), leftovers=(*read.leftovers, *spans))


def _without_advice(old: Sequence[OldLine]) -> list[OldLine]:
    """Leaves out the block of advice that ends a blank form of orders."""
    advice: set[int] = set()
    for line in old:
        advice.update([line.number] if line.text.startswith(_ADVICE) or line.number - 1 in advice else [])
    return [line for line in old if line.number not in advice]


def _hidden(lines: Sequence[OldLine], given: set[Order], team: str, state: State, message: str) -> Iterator[Problem]:
    """The sentences that would be orders, but for those `given`. The newest of a long thread is at its top."""
    steps = pairwise([OldLine(1, ""), *lines])
    text = "".join("\n" * (line.number - last.number) + line.text for last, line in steps)[: limits.ORDERS_BYTES]
    for sentence, orders, heroes in read_sentences(text, state, team) if lines else ():
        if not orders or not given.issuperset(orders):
            about_xp = bool(orders) and all(order.action == "raise" for order in orders)
            yield Problem(sentence.line, sentence.text, message, _HINT, heroes, about_xp)
