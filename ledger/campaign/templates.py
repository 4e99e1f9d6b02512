"""`campaign.template`"""

from events.errors import LedgerError
from ledger.campaign.inputs import team_id
from ledger.files.blanks import blank, orders_form, team_form
from ledger.games.mystery_men.commands.team import details_of
from ledger.transactions.workspace import CommandGroup


class Templates(CommandGroup):
    def template(self, kind: str, *, team: str | None = None) -> str:
        """A team, issue, rules or orders file to fill in. With `team`, that team's own sheet or orders."""
        if team is None:
            return blank(kind)
        state = self._workspace.view(None, None).state
        known = state.mystery_men.teams[team_id(state, team)]
        if kind == "team":
            return team_form(state, known, details_of(self._workspace, known))
        if kind == "orders":
            return orders_form(state, known)
        raise LedgerError(f"no team has a {kind} file of its own", "--team goes with team or orders")
