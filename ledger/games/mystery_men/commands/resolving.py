"""`campaign.issue.resolve`"""

from datetime import datetime

from msgspec import Struct

from events.errors import LedgerError
from events.records import from_ticks
from ledger.games.mystery_men.review.items import unreviewed
from ledger.transactions.resolution import obstacles_to_resolving, resolve_issue
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.mystery_men.standings import Standing, standings


class Resolution(Struct, frozen=True):
    """The result of resolving an issue. `overridden` lists what would have stopped it without `force`.

    `unreviewed` names each message that still waited for review. What was recorded of it was played as strictly read.
    """

    issue: int
    rolls: int
    overridden: list[str]
    standings: list[Standing]
    unreviewed: list[str] = []


class Resolving(CommandGroup):
    def resolve(self, *, force: bool = False, timeline: str | None = None, asked: datetime | None = None) -> Resolution:
        """Resolves the open issue.

        It refuses if another program resolves an issue first, or has done so since `asked`.
        """
        meant: list[int] = []

        def resolve(transaction: Transaction) -> Resolution:
            meant.append(
                transaction.issue - 1 if asked and self._resolved_since(asked, transaction) else transaction.issue
            )
            if transaction.issue != meant[0]:
                raise LedgerError(f"issue {meant[0]} was resolved meanwhile", "campaign bulletin shows it")
            if (obstacles := obstacles_to_resolving(transaction)) and not force:
                raise LedgerError(
                    f"issue {transaction.issue} is not ready: {'; '.join(obstacles)}",
                    "settle that (see campaign status), or play it as it stands with --force",
                )
            waiting = unreviewed(self._workspace, transaction.state, transaction.is_canon)
            commit = resolve_issue(transaction, forced=bool(obstacles))
            return Resolution(meant[0], len(commit.rolls()), obstacles, standings(transaction.state), waiting)

        return self._workspace.record(timeline, resolve)

    def _resolved_since(self, asked: datetime, transaction: Transaction) -> bool:
        line = self._workspace.timeline(transaction.draft.timeline)
        last = line.end_of_issue(transaction.issue - 1)
        # A resolution dated in the future was recorded by a wrong clock, so it is ignored.
        return bool(last) and asked < from_ticks(line.commit_at(last).stamp.recorded) < transaction.recorded
