"""What the bulletin and the site ask of a game. Each answers with `HOOKS`, in its module `pages`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from events.base import Event
from events.commits import Commit
from events.games import GAMES
from events.kinds import kinds_of
from events.records import readable
from ledger.publish.document import Block, Bullets, section
from ledger.store.timeline import Timeline
from ledger.transactions.workspace import Workspace
from projections.games import hooks_of, is_news
from projections.glossary import Glossary
from projections.state import State
from projections.summaries import summary
from projections.words import sentence


class ReportedIssue(NamedTuple):
    """A resolved issue: the state as it opened, as its turn began and as it ended, and the turn's outcomes."""

    timeline: Timeline
    opening: State
    before: State
    after: State
    outcomes: Sequence[Event]
    name: Glossary


class OwnCopy(NamedTuple):
    """What one team's copy of a bulletin adds, and where it is sent."""

    blocks: list[Block]
    addresses: Sequence[str]


def _nothing(*_facts: object) -> list[Any]:
    return []


class Hooks(NamedTuple):
    """What a game adds to the bulletin and the site.

    A table game needs only `page`. The rest are for a game that is played in the turn itself.
    """

    # How the game stands, given its view. It is printed by `show`, and under the game's news.
    page: Callable[[Any], Iterable[Block]] | None = None
    # The parts of a bulletin, in order: the line under its title; what the opening notice shows; the lead story; the
    # big news between two positions; the turn's story; the tables; what is said of a decision between turns; how
    # things stand now; what the next issue holds; and the paperwork.
    masthead: Callable[[State], Iterable[Block]] = _nothing
    opening: Callable[[State], Iterable[Block]] = _nothing
    lead: Callable[[ReportedIssue], Iterable[Block]] = _nothing
    news: Callable[[Timeline, int, int], Iterable[Block]] = _nothing
    turn: Callable[[ReportedIssue], Iterable[Block]] = _nothing
    tables: Callable[[ReportedIssue], Iterable[Block]] = _nothing
    notices: Callable[[Commit, Timeline, Glossary], Iterable[str]] = _nothing
    present: Callable[[State], Iterable[Block]] = _nothing
    coming: Callable[[State], Iterable[Block]] = _nothing
    paperwork: Callable[[ReportedIssue], Iterable[Block]] = _nothing
    # What `--team` gives: that team's copy of a bulletin, and its own file of a kind of template.
    own_copy: Callable[[Workspace, State, str], OwnCopy] | None = None
    own_form: Callable[[Workspace, State, str | None, str, str], str] | None = None
    # Whether the site should explain the game's rules.
    is_played: Callable[[State], bool] = lambda _state: True
    # Whether the game has a package `site`, with pages of its own.
    has_site: bool = False


class GamePage(NamedTuple):
    game: str
    title: str
    blocks: list[Block]


def pages_of(game: str) -> Hooks:
    hooks: Hooks = GAMES[game].load("pages").HOOKS
    return hooks


def pages_in_use(state: State) -> list[Hooks]:
    return [pages_of(game) for game in state.games_in_play()]


def game_pages(state: State) -> Iterator[GamePage]:
    for game in state.games_in_play():
        if page := pages_of(game).page:
            yield GamePage(game, hooks_of(game).title, list(page(hooks_of(game).view(state))))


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
