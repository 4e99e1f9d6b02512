"""`campaign.season`: starting, ending and listing seasons."""

import builtins

from events import limits
from events.errors import LedgerError
from events.mystery_men.seasons import SeasonEndCalled, SeasonStartCalled
from ledger.games.mystery_men.seasons import SeasonReport, seasons_of
from ledger.store.points import Point
from ledger.transactions.workspace import CommandGroup
from projections.log import LogEntry


class Seasons(CommandGroup):
    def start(
        self, *, reset: bool = False, number: int | None = None, timeline: str | None = None
    ) -> builtins.list[LogEntry]:
        """Begins a season at the open issue, and ends the running one if any of it has been played.

        `reset` zeroes Fame, Fortune, Luck and the award tallies.
        """
        if number is not None and not 1 <= number <= limits.AMOUNT:
            raise LedgerError(f"no season can have the number {number}", f"give 1 to {limits.AMOUNT:,}")
        return self._workspace.record(
            timeline, lambda transaction: transaction.logged(SeasonStartCalled(reset, number, issue=transaction.issue))
        )

    def end(self, *, timeline: str | None = None) -> builtins.list[LogEntry]:
        """Ends the season now, with the awards as they stand. The open issue is the first of the next."""
        return self._workspace.record(
            timeline, lambda transaction: transaction.logged(SeasonEndCalled(issue=transaction.issue))
        )

    def list(self, *, at: Point | None = None, timeline: str | None = None) -> builtins.list[SeasonReport]:
        return seasons_of(*self._workspace.view(at, timeline))


COMMANDS = Seasons
