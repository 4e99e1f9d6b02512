"""`campaign.bulletin`"""

from events.errors import LedgerError
from ledger.publish.document import as_markdown, as_page, as_text
from ledger.publish.editions import bulletin_blocks, bulletin_seal, reported_issue, title_of
from ledger.publish.games import OwnCopy, pages_in_use
from ledger.transactions.workspace import CommandGroup

BULLETIN_FORMATS = ("text", "markdown", "html", "eml")


class Bulletins(CommandGroup):
    def bulletin(
        self, issue: int | None = None, *, format: str = "text", team: str | None = None, timeline: str | None = None
    ) -> str:
        """An issue's bulletin, by default that of the last one resolved.

        It is sealed if the key file is there. `team` adds that team's sheet.
        """
        if format not in BULLETIN_FORMATS:
            raise LedgerError(f'a bulletin has no format "{format}"', f"choose from {', '.join(BULLETIN_FORMATS)}")
        line, state = self._workspace.view(None, timeline)
        own_copy = next(game.own_copy for game in pages_in_use(state) if game.own_copy)
        own = own_copy(self._workspace, state, team) if team else OwnCopy([], ())
        blocks = bulletin_blocks(self._workspace, line, reported_issue(state, issue))
        blocks += [*own.blocks, *bulletin_seal(self._workspace, line, state)]
        if format == "eml":
            from ledger.publish.mailing import bulletin_draft

            return bulletin_draft(self._workspace, state, blocks, own.addresses)
        if format == "html":
            return as_page(title_of(blocks), blocks)
        return as_markdown(blocks) if format == "markdown" else as_text(blocks)


COMMANDS = Bulletins
