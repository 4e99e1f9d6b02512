"""`campaign.retcon` and `campaign.undo`"""

from collections.abc import Callable

from ledger.audit.retcons import RetconReport, retcon_report
from ledger.store.listing import Listing
from ledger.timelines.retcons import Retcon, retcon_to, undo_last_decision
from ledger.transactions.inputs import words_of
from ledger.transactions.workspace import CommandGroup


class CanonChanges(CommandGroup):
    def retcon(self, name: str, *, reason: str) -> RetconReport:
        """Makes a timeline canon. Nothing is deleted."""
        reason = words_of(reason, "reason")
        return self._change_canon(lambda listing: retcon_to(self._workspace, listing, listing.find(name), reason))

    def undo(self, *, reason: str = "The referee takes back the last decision") -> RetconReport:
        """Takes back the last decision, as a retcon that everyone can see."""
        reason = words_of(reason, "reason")
        return self._change_canon(lambda listing: undo_last_decision(self._workspace, listing, reason))

    def _change_canon(self, draft: Callable[[Listing], Retcon]) -> RetconReport:
        def attempt(listing: Listing) -> str:
            retcon = draft(listing)
            retcon.store(self._workspace, listing)
            return retcon.new.draft.timeline

        store, name = self._workspace.store, self._workspace.retry_on_conflict(attempt)
        return retcon_report(store, store.listing(), name)


COMMANDS = CanonChanges
