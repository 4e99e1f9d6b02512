"""What every story-point command shares."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from events.base import Decision
from events.commits import Commit
from events.errors import LedgerError
from ledger.audit.retcons import RetconReport
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.glossary import Glossary
from projections.log import LogEntry, entries
from projections.names import find
from projections.story_points.state import Economy
from projections.story_points.views import StoryTable, story_table

T = TypeVar("T")


class Move(Struct, frozen=True):
    """What happened, and how the table stands.

    A blind bid has a `receipt`. Once both are in, the SHA-256 of each of `openings` is a bid's fingerprint.
    """

    events: list[LogEntry]
    table: StoryTable
    receipt: str | None = None
    openings: list[str] = []
    retcon: RetconReport | None = None


def move_of(
    transaction: Transaction,
    commit: Commit,
    receipt: str | None = None,
    openings: Sequence[str] = (),
    retcon: RetconReport | None = None,
) -> Move:
    events = entries([commit.record, *commit.outcomes], Glossary(transaction.state))
    return Move(events, story_table(transaction.state), receipt, list(openings), retcon)


def holder_id(transaction: Transaction, name: str) -> str:
    return find(name, transaction.state.of(Economy).names(), "holder of story points")


def shares_of(transaction: Transaction, shares: Mapping[str, T]) -> dict[str, T]:
    by_id = {holder_id(transaction, name): share for name, share in shares.items()}
    if not by_id or len(by_id) < len(shares):
        raise LedgerError("name at least one holder, and each only once", "see campaign story-points show")
    return by_id


class StoryMoves(CommandGroup):
    def _move(self, timeline: str | None, decision: Callable[[Transaction], Decision]) -> Move:
        return self._workspace.record(
            timeline, lambda transaction: move_of(transaction, transaction.make(decision(transaction)))
        )
