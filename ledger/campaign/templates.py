"""`campaign.template`"""

from events.errors import LedgerError
from ledger.files.blanks import blank
from ledger.publish.games import pages_in_use
from ledger.transactions.workspace import CommandGroup


class Templates(CommandGroup):
    def template(self, kind: str, *, team: str | None = None, all_teams: bool = False, format: str = "toml") -> str:
        """A team, issue, rules or orders file to fill in. With `team`, that team's own sheet or orders.

        A team file can have the format csv, and can then hold `all_teams` as they stand.
        """
        example = blank(kind, format)
        if all_teams and (format != "csv" or team is not None):
            raise LedgerError("only a spreadsheet holds all the teams", "use campaign template team --all --format csv")
        if team is None and not all_teams:
            return example
        state = self._workspace.view(None, None).state
        own_form = next(game.own_form for game in pages_in_use(state) if game.own_form)
        return own_form(self._workspace, state, team, kind, format)


COMMANDS = Templates
