"""`campaign.retcon`, `campaign.undo`, `campaign.redo` and `campaign.correct_clock`"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ledger.audit.retcons import RetconReport
from ledger.store.listing import Listing
from ledger.timelines import undoing
from ledger.timelines.redating import correct_clock
from ledger.timelines.restorations import refund_payments, retcon_to
from ledger.timelines.retcons import Retcon
from ledger.transactions.inputs import words_of
from ledger.transactions.workspace import CommandGroup

UNDO_REASON = "The referee takes back the last decision"
REDO_REASON = "The referee puts back what was undone"
CLOCK_REASON = "The referee's clock was wrong"


class CanonChanges(CommandGroup):
    """Each of these changes which timeline is canon, and deletes nothing. A `dry_run` only says what it would do."""

    def retcon(self, name: str, *, reason: str, refund: bool = False, dry_run: bool = False) -> RetconReport:
        """Makes canon of a What If? or a former canon. `refund` gives back what was paid for the history it leaves."""
        reason = words_of(reason, "reason")

        def draft(listing: Listing) -> Retcon:
            retcon = retcon_to(self._workspace, listing, listing.find(name), reason)
            if refund:
                refund_payments(retcon)
            return retcon

        return self._change_canon(draft, dry_run)

    def undo(self, *, reason: str = UNDO_REASON, reported: bool = False, dry_run: bool = False) -> RetconReport:
        """Takes back the last decision, as a retcon that everyone can see.

        Unless a bulletin with it was mailed, or it is said to be `reported`, the next bulletin only mentions this.
        """
        workspace, reason = self._workspace, words_of(reason, "reason")
        return self._change_canon(
            lambda listing: undoing.undo(workspace, listing, reason, reported),
            dry_run,
            lambda listing: undoing.undo_warnings(workspace, listing),
        )

    def redo(self, *, reason: str = REDO_REASON, dry_run: bool = False) -> RetconReport:
        """Takes back the last undo."""
        reason = words_of(reason, "reason")
        return self._change_canon(lambda listing: undoing.redo(self._workspace, listing, reason), dry_run)

    def correct_clock(self, *, reason: str = CLOCK_REASON, dry_run: bool = False) -> RetconReport:
        """Gives true times to whatever is dated in the future."""
        reason = words_of(reason, "reason")
        return self._change_canon(lambda listing: correct_clock(self._workspace, listing, reason), dry_run)

    def _change_canon(
        self,
        draft: Callable[[Listing], Retcon],
        dry_run: bool,
        warnings: Callable[[Listing], Iterable[str]] = lambda _listing: (),
    ) -> RetconReport:
        def attempt(listing: Listing) -> RetconReport:
            retcon = draft(listing)
            report = retcon.report()
            report = replace(report, warnings=[*warnings(listing), *report.warnings])
            if not dry_run:
                retcon.store(self._workspace, listing)
            return report

        return self._workspace.retry_on_conflict(attempt)


COMMANDS = CanonChanges
