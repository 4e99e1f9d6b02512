"""The referee's word on what a message meant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from events.errors import LedgerError
from events.mystery_men.orders import Meaning
from events.private import ReceiptQueued
from ledger.games.mystery_men.intake.decisions import are_alike
from ledger.games.mystery_men.intake.receipts import Receipt, queue, sealed_receipt
from ledger.games.mystery_men.intake.recording import OUTRANKED, Intake
from ledger.games.mystery_men.review.choices import OrderData, member_id, orders_from
from ledger.games.mystery_men.review.nicknames import remembering
from ledger.games.mystery_men.review.waiting import Waiting, waiting_for
from ledger.games.mystery_men.rules.orders import target_exists
from ledger.transactions.inputs import several
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team
from projections.state import State
from projections.words import listed


class Verdict(NamedTuple):
    """The arguments of `orders.confirm`."""

    message: str | None
    keep: bool
    orders: Sequence[OrderData] | None
    start_over: bool
    saving: Sequence[str]
    remember: Mapping[str, str]


def confirm(workspace: Workspace, transaction: Transaction, team: Team, verdict: Verdict) -> Receipt:
    state, intake = transaction.state, Intake(workspace)
    chosen = _chosen(waiting_for(intake.kept, state, team), team, verdict)
    meanings = [_meaning(state, team, each, verdict) for each in chosen]
    for word, bearer in verdict.remember.items():
        transaction.make(remembering(workspace, state, team, word, bearer))
    pairs = list(zip(chosen, meanings, strict=True))
    salts = [
        intake.confirm(transaction, each.marked, meaning, "referee", _is_late(state, each, meaning))
        for each, meaning in pairs
    ]
    standing = intake.kept.standing(state, team)
    opening = "The referee has looked at what you wrote, and confirms these orders."
    given = sealed_receipt(transaction, chosen[-1].marked.file, team, standing, opening)
    # If nothing was in doubt and nothing has changed, the receipt that the player has is still the whole story.
    if any(each.problems or each.marked.proposal or not are_alike(each.strict, meaning) for each, meaning in pairs):
        doubted = tuple(each.marked.salt for each in chosen)
        queue(transaction, ReceiptQueued(salts[-1], team.id, given.text, replaces=doubted))
    return given if standing.include(meanings[-1].orders) else replace(given, warnings=[f"{given.file}: {OUTRANKED}"])


def _is_late(state: State, waiting: Waiting, meaning: Meaning) -> bool:
    """Whether this gives orders to a mail that came after the deadline. No other record would tell the players so."""
    return waiting.marked.no_orders and waiting.marked.arrived > state.due and meaning != Meaning()


def _chosen(waiting: list[Waiting], team: Team, verdict: Verdict) -> list[Waiting]:
    if verdict.keep and verdict.orders is not None:
        raise LedgerError("the strict reading cannot be both kept and replaced", "give either keep or orders")
    if verdict.orders is None and (verdict.start_over or verdict.saving):
        raise LedgerError("start_over and saving are parts of an edit", "give orders too, even if there are none")
    if not waiting:
        raise LedgerError(
            f"no message from {team.name} waits to be confirmed",
            "campaign orders review shows what waits; held mail is for campaign mail accept",
        )
    ids = f"choose {listed((each.id for each in waiting[:12]), 'or')}, as campaign orders review shows them"
    if verdict.message is None:
        if verdict.orders is not None and len(waiting) > 1:
            raise LedgerError(f"{len(waiting)} messages from {team.name} wait, and an edit is for one", ids)
        return waiting
    if named := [each for each in waiting if each.id == verdict.message.strip().lower()]:
        return named
    raise LedgerError(f"no message {verdict.message} from {team.name} waits to be confirmed", ids)


def _meaning(state: State, team: Team, waiting: Waiting, verdict: Verdict) -> Meaning:
    if verdict.orders is not None:
        saving = dict.fromkeys(member_id(state, team, name) for name in several(verdict.saving))
        return Meaning(orders_from(state, team, verdict.orders), verdict.start_over, tuple(saving))
    guess, which = waiting.marked.proposal, f"message {waiting.id} from {team.name} ({waiting.marked.file})"
    hint = "choose its orders in campaign orders review, or keep the strict reading with --keep"
    if verdict.keep or not (guess or waiting.problems):
        return waiting.strict
    if guess is None:
        raise LedgerError(f"{which} has a problem, and there is no guess to accept", hint)
    if not all(target_exists(state, order) for order in guess.orders):
        raise LedgerError(f"the guess for {which} names something that is no longer on offer", hint)
    return guess
