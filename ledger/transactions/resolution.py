"""Resolving the open issue, whatever its games."""

from datetime import timedelta

from events.campaign import Beacon, IssueLocked, IssueResolved
from events.commits import Commit
from events.errors import LedgerError
from events.records import from_ticks
from ledger.dice.keyed import stir_of
from ledger.dice.quicknet import require_checker
from ledger.files.times import default_deadline
from ledger.rules.games import rules_in_use, turn_stirring
from ledger.transactions.transaction import Transaction
from projections.beacon import first_round_from, with_beacon


def obstacles_to_resolving(transaction: Transaction) -> list[str]:
    """Why the issue is not ready to resolve. The table games' reasons come before those of the game played by mail."""
    games = reversed(rules_in_use(transaction.state))
    return [obstacle for game in games for obstacle in game.obstacles(transaction.state, transaction.now)]


def lock_in_force(transaction: Transaction) -> IssueLocked | None:
    """A side timeline may have a copy of canon's lock, but is never held to it."""
    return transaction.state.lock if transaction.is_canon else None


def lock_issue(transaction: Transaction, wait: timedelta, forced: bool) -> IssueLocked:
    require_checker()
    if transaction.state.lock:
        raise LedgerError(f"issue {transaction.issue} is locked already", "see campaign status")
    if from_ticks(transaction.draft.happened) >= transaction.now + wait:
        raise LedgerError("history has an event that is dated after that round", "run campaign correct-clock")
    round = first_round_from(transaction.now + wait)
    lock = IssueLocked(transaction.state.commitment.digest, round, forced, issue=transaction.issue)
    transaction.make(lock)
    return lock


def resolve_issue(transaction: Transaction, forced: bool, beacon: Beacon | None = None) -> Commit:
    state, lock = transaction.state, lock_in_force(transaction)
    if (lock.round if lock else None) != (beacon.round if beacon else None):
        raise LedgerError(f"the lock on issue {state.issue} has changed meanwhile", "see campaign status")
    draw = transaction.draw(with_beacon(stir_of(turn_stirring().texts(state)), beacon))
    revealed = [draw.commitment]
    # A side timeline holds canon's live commitment too, and must not reveal it.
    if transaction.is_canon:
        revealed += [each.digest for each in state.unrevealed if each.digest != draw.commitment]
    seeds = tuple(filter(None, map(transaction.seed, revealed)))
    next_commitment, next_due = transaction.commitment(state.issue + 1), default_deadline(transaction.now, state.zone)
    return transaction.make(
        IssueResolved(seeds, next_commitment, next_due, forced, beacon, issue=state.issue, draw=draw)
    )
