"""Resolving the open issue, whatever its games."""

from events.campaign import IssueResolved
from events.commits import Commit
from ledger.dice.keyed import stir_of
from ledger.files.times import default_deadline
from ledger.rules.games import rules_in_use, turn_stirring
from ledger.transactions.transaction import Transaction


def obstacles_to_resolving(transaction: Transaction) -> list[str]:
    """Why the issue is not ready to resolve. The table games' reasons come before those of the game played by mail."""
    games = reversed(rules_in_use(transaction.state))
    return [obstacle for game in games for obstacle in game.obstacles(transaction.state, transaction.now)]


def resolve_issue(transaction: Transaction, forced: bool) -> Commit:
    state = transaction.state
    draw = transaction.draw(stir_of(turn_stirring().texts(state)))
    revealed = [draw.commitment]
    # A side timeline holds canon's live commitment too, and must not reveal it.
    if transaction.is_canon:
        revealed += [each.digest for each in state.unrevealed if each.digest != draw.commitment]
    seeds = tuple(filter(None, map(transaction.seed, revealed)))
    next_commitment, next_due = transaction.commitment(state.issue + 1), default_deadline(transaction.now, state.zone)
    return transaction.make(IssueResolved(seeds, next_commitment, next_due, forced, issue=state.issue, draw=draw))
