"""Sealing a receipt, and queueing it to be mailed."""

from collections.abc import Sequence

from msgspec import Struct

from events.mystery_men.orders import Order, Timing
from events.private import ReceiptQueued
from ledger.games.mystery_men.pages.receipt import Doubts, receipt
from ledger.games.mystery_men.rules.orders import StandingOrders
from ledger.publish.document import Block, as_text
from ledger.seals import seal_text
from ledger.transactions.transaction import Transaction
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines
from projections.mystery_men.state import Team
from projections.state import State


class Receipt(Struct, frozen=True):
    """The answer to one message of orders.

    `orders` are all the team's standing orders; `problems` are only this message's. `text` is for the player, and is
    sealed. `warnings` are for the referee. `review` and `proposal` are as `orders.check` gives them.
    """

    file: str
    team: str
    issue: int
    timing: Timing
    duplicate: bool
    orders: list[OrderLine]
    problems: list[OrderProblem]
    text: str
    warnings: list[str] = []
    review: bool = False
    proposal: list[OrderLine] | None = None


def sealed(transaction: Transaction, blocks: list[Block], keep: str) -> str:
    if not transaction.is_canon:
        return as_text([*blocks, f"This is the side timeline {transaction.draft.timeline}, so there is no seal."])
    text = as_text([*blocks, keep])
    return f"{text}\n\n{seal_text(transaction.key, transaction.state.id, transaction.head(), text)}"


def sealed_receipt(
    transaction: Transaction,
    file: str,
    team: Team,
    standing: StandingOrders,
    opening: str,
    late_orders: Sequence[Order] = (),
    doubts: Doubts | None = None,
) -> Receipt:
    blocks = receipt(transaction.state, team, standing, opening, late_orders, doubts)
    text = sealed(transaction, blocks, "Keep this mail: its seal shows that the referee had these orders.")
    orders = order_lines(standing.orders, Glossary(transaction.state))
    return Receipt(file, team.name, transaction.issue, "on-time", False, orders, [], text)


def queue(transaction: Transaction, queued: ReceiptQueued) -> None:
    """Queues a receipt for `mail send`. Nothing on a side timeline is ever mailed."""
    if transaction.is_canon:
        transaction.private.append((f"outbox/{transaction.issue}", queued))


def receipt_key(salt: bytes) -> str:
    return f"receipt/{salt.hex()}"


def mail_key(state: State, issue: int, key: str) -> str:
    """What a mail's Message-ID is made from, so that a reply can be traced to the mail that it answers."""
    return f"{state.id.hex()}/{issue}/{key}"


def salts_of(team: Team) -> list[bytes]:
    return [each.decision.salt for each in team.order_sets if each.decision]


def last_salt(team: Team) -> bytes:
    return next(each.decision.salt for each in reversed(team.order_sets) if each.decision)
