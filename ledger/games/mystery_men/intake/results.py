"""How a message was read, or why it was set aside, as the library returns it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from events.mystery_men.orders import Meaning
from ledger.games.mystery_men.intake.decisions import guessed_lines, in_our_words, proposal_for
from ledger.games.mystery_men.orders.reading import Reading
from ledger.mail.letter import Letter
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.phrases import order_in_words
from projections.state import State

Status = Literal["held", "automatic", "no-orders", "duplicate", "unavailable"]


class OrdersRead(Struct, frozen=True):
    """How one message was understood. `in_words` has each order as a sentence; `unread` is all other prose.

    `review` is true unless the message is sure. `proposal` is the best guess at the whole message, which is not played
    unless a person accepts it. `proposal_in_words` has it as sentences, if it would change or settle anything.
    """

    file: str
    team: str
    issue: int
    orders: list[OrderLine]
    in_words: list[str]
    notes: list[str]
    problems: list[OrderProblem]
    start_over: bool
    unread: list[str]
    review: bool = False
    proposal: list[OrderLine] | None = None
    proposal_in_words: list[str] = []


def orders_read(file: str, read: Reading, state: State) -> OrdersRead:
    name, quoted = Glossary(state), {problem.text for problem in read.problems}
    return OrdersRead(
        file,
        name(read.team),
        read.issue,
        order_lines(read.orders, name),
        [f"{name(order.hero)} {order_in_words(order, name)}" for order in read.orders],
        list(read.notes),
        problem_lines(read.problems),
        read.start_over,
        [line for line in read.unread if line not in quoted],
        not read.is_sure,
        guessed_lines(read, state),
        in_our_words(state, proposal_for(read) or Meaning()),
    )


class SetAside(Struct, frozen=True):
    """A message from which no orders are recorded. One that is `held` waits for the referee, as `number`.

    One is `unavailable` if the server would not give it. `review` is true if it waits in `orders.review`, and
    `proposal` is the best guess at a mail with `no-orders`. An `application` signs up a new team, and is held.
    """

    file: str
    sender: str
    subject: str
    status: Status
    reason: str
    hint: str = ""
    number: int | None = None
    review: bool = False
    proposal: list[OrderLine] | None = None
    application: bool = False


def no_orders(letter: Letter, read: Reading, state: State) -> SetAside:
    return replace(set_aside(letter, "no-orders", "there are no orders in it"), proposal=guessed_lines(read, state))


def set_aside(letter: Letter, status: Status, reason: str, hint: str = "") -> SetAside:
    sender, subject = letter.envelope.sender, letter.envelope.subject
    return SetAside(letter.name, sender, subject, status, reason, hint, review=status in ("held", "no-orders"))
