"""Each issue's orders and fights."""

from ledger.games.mystery_men.site.fights import fights_of
from ledger.games.mystery_men.site.orders import orders_played
from ledger.publish.site.games import Values
from ledger.publish.site.issues import Issue
from ledger.publish.site.writer import PageWriter
from projections.state import State


class Annals:
    def __init__(self, state: State) -> None:
        self._season = state.mystery_men

    def on_every_page(self) -> Values:
        return {}

    def add(self, issue: Issue) -> Values:
        """Notes an issue, and returns what its page shows."""
        return {"orders": list(orders_played(issue)), "fights": fights_of(issue)}

    def write(self, writer: PageWriter) -> None:
        """It has no pages of its own yet."""
