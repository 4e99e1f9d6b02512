"""Each game's page. `ledger/publish/<game>.py` makes it, with `page`, from what the game's `show` returns."""

from collections.abc import Iterator
from typing import NamedTuple

from events.games import part_of
from events.kinds import kinds_of
from events.records import readable
from ledger.publish.document import Block, Bullets, section
from ledger.store.timeline import Timeline
from projections.games import hooks_of, is_news
from projections.glossary import Glossary
from projections.state import State
from projections.summaries import summary
from projections.words import sentence


class GamePage(NamedTuple):
    game: str
    title: str
    blocks: list[Block]


def game_pages(state: State) -> Iterator[GamePage]:
    """One for each game that has been played, Mystery Men aside."""
    for game in sorted(state.games):
        hooks = hooks_of(game)
        yield GamePage(game, hooks.title, list(part_of(game, "ledger.games.{}.pages").page(hooks.view(state))))


def game_sections(timeline: Timeline, after: int, upto: int, state: State, suffix: str = "") -> Iterator[Block]:
    """For each game that was played between two positions, its news, and how it stands in `state`."""
    for game, title, blocks in game_pages(state):
        if events := [event for _, event in readable(timeline.records(after, upto, kinds_of(game)))]:
            name, news = Glossary(timeline.state(max(after, 1)), state), []
            for event in events:
                name.learn(event)
                if is_news(event):
                    news.append(sentence(summary(event, name)))
            yield from section(title + suffix, [Bullets(news), *blocks])
