"""The notice that tells a team that the turn is fixed, and which round of the beacon will stir it."""

from events.campaign import IssueLocked
from ledger.games.mystery_men.intake.receipts import sealed
from ledger.publish.document import Block, Heading
from ledger.seals import LOCK_HEADING
from ledger.transactions.transaction import Transaction
from projections.beacon import due_in_words


def lock_notice(transaction: Transaction, lock: IssueLocked) -> str:
    """Its seal covers all history so far, and so every team's orders and the hidden foes."""
    state = transaction.state
    blocks: list[Block] = [
        Heading(f"{LOCK_HEADING} issue {lock.issue} of {state.title}", 1),
        "The orders and the foes of this turn are now fixed. Its dice will be stirred by round"
        f" {lock.round} of the drand beacon, a public random number that nobody can know until"
        f" {due_in_words(lock.round, state.zone)}.",
        "There is nothing that you need do.",
    ]
    return sealed(transaction, blocks, "Keep this mail: if it came before that time, nobody could foresee the dice.")
