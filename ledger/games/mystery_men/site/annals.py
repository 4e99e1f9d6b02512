"""Each issue's orders, fights and points, and from them each hero's own story."""

from collections.abc import Sequence

from ledger.games.mystery_men.site.fights import fights_of
from ledger.games.mystery_men.site.gains import gains_of
from ledger.games.mystery_men.site.heroes import Chapter, chapters_of
from ledger.games.mystery_men.site.orders import orders_played
from ledger.publish.document import Block
from ledger.publish.site.games import Values
from ledger.publish.site.issues import Issue
from ledger.publish.site.links import page_of
from ledger.publish.site.writer import PageWriter
from projections.mystery_men import rulebook
from projections.mystery_men.standings import status_of
from projections.state import State


class Annals:
    def __init__(self, state: State) -> None:
        self._season = state.mystery_men
        self._stories: dict[str, list[Chapter]] = {}
        # For each change to a balance, by its position: the place on its issue's page where it came about.
        self._anchors: dict[int, str] = {}

    def on_every_page(self) -> Values:
        return {
            "named_pages": {hero.name: page_of("hero", id) for id, hero in self._season.heroes.items()},
            "point_anchors": self._anchors,
            "rulebook": rulebook,
            "before_the_deadline": _before_the_deadline,
        }

    def add(self, issue: Issue) -> Values:
        """Notes an issue, and returns what its page shows."""
        orders, fights = list(orders_played(issue)), fights_of(issue)
        gains = list(gains_of(issue, fights))
        self._anchors |= {gain.position: gain.anchor for gain in gains}
        for hero, chapter in chapters_of(issue, orders, fights, gains).items():
            self._stories.setdefault(hero, []).append(chapter)
        return {"orders": orders, "fights": fights, "gains": gains}

    def write(self, writer: PageWriter) -> None:
        for id, hero in self._season.heroes.items():
            writer.page("hero", id, hero=hero, status=status_of(self._season, hero), story=self._stories.get(id, []))


def _before_the_deadline(blocks: Sequence[Block]) -> Sequence[Block]:
    """A bulletin's news of the next issue, without the call for orders that ends it."""
    calls = [at for at, block in enumerate(blocks) if isinstance(block, str) and block.startswith("Orders are due by")]
    return blocks[: calls[-1]] if calls else blocks
