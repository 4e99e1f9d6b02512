"""What a game with pages of its own adds to the site. Its package `site` gives `part.Part`, and `templates`.

A template there takes the place of the frame's of the same name, which it can extend as `frame/NAME`.
"""

from collections.abc import Mapping
from typing import Protocol

from events.games import GAMES
from ledger.publish.games import pages_of
from ledger.publish.site.issues import Issue
from ledger.publish.site.writer import PageWriter
from ledger.store.timeline import Timeline
from projections.state import State

Values = Mapping[str, object]


class SitePart(Protocol):
    """A game's part, made from canon and its present state. Each `on_` method gives what those templates may use."""

    def tabs(self) -> list[tuple[str, ...]]:
        """Its entries in the menu: a file, its label, and perhaps how the names of the files under it start."""

    def on_every_page(self) -> Values: ...

    def on_issue_page(self, issue: Issue) -> Values:
        """The values for an issue's page. Called for each issue in turn, before any of the methods below."""

    def on_front_page(self, last: Issue | None) -> Values: ...

    def on_history_page(self) -> Values: ...

    def write_own_pages(self, writer: PageWriter) -> None: ...


def site_parts(canon: Timeline, state: State) -> dict[str, SitePart]:
    """Each game's part of the site, by the package that holds its templates."""
    games = [GAMES[game] for game in state.games_in_play() if pages_of(game).has_site]
    return {f"{game.home}.site": game.load("site.part").Part(canon, state) for game in games}
