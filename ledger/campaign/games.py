"""`campaign.games` and `campaign.revision`: what a page needs in order to show any game at the table."""

from msgspec import Struct

from events.games import TABLE_GAMES
from ledger.campaign.play.steps import revision_of
from ledger.transactions.workspace import CommandGroup
from projections.games import hooks_of


class TableGame(Struct, frozen=True):
    """A game that has `moves` and `move`. `name` is its attribute of the campaign."""

    name: str
    title: str
    in_play: bool


class Games(CommandGroup):
    def games(self, *, timeline: str | None = None) -> list[TableGame]:
        played = self._workspace.view(None, timeline).state.games
        return [TableGame(game, hooks_of(game).title, game in played) for game in TABLE_GAMES]

    def revision(self, *, timeline: str | None = None) -> str:
        """A text that changes whenever anything is recorded on a timeline, or undone. It is cheap enough to poll."""
        return revision_of(self._workspace.timeline(timeline))


COMMANDS = Games
