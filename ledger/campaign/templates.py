"""`campaign.template`"""

from ledger.files.blanks import blank
from ledger.publish.games import pages_in_use
from ledger.transactions.workspace import CommandGroup


class Templates(CommandGroup):
    def template(self, kind: str, *, team: str | None = None) -> str:
        """A team, issue, rules or orders file to fill in. With `team`, that team's own sheet or orders."""
        if team is None:
            return blank(kind)
        state = self._workspace.view(None, None).state
        own_form = next(game.own_form for game in pages_in_use(state) if game.own_form)
        return own_form(self._workspace, state, team, kind)


COMMANDS = Templates
