"""The table as a page or a terminal is given it."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import Struct

from events.base import Secret
from events.commits import Commit
from events.kinds import game_of
from events.records import readable
from ledger.campaign.play.fields import Field
from ledger.campaign.play.offers import Dice, Result
from ledger.publish.document import Block, Bullets, Heading, Table, Verbatim
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.summaries import is_detail, summary
from projections.words import readable_number, sentence

_RECENT_COMMITS, _RECENT_LINES = 8, 24


class Person(Struct, frozen=True):
    """Someone who can have a seat."""

    id: str
    name: str


class Part(Struct, frozen=True):
    """A piece of a page, all in plain text: a `text`, a list's `items`, or a table's `headings` and `rows`."""

    kind: Literal["paragraph", "heading", "verbatim", "list", "table"]
    text: str = ""
    items: list[str] = []
    headings: list[str] = []
    rows: list[list[str]] = []


class LegalMove(Struct, frozen=True):
    """`by` has the seats that may make it, and is empty if only the referee may. `due` means that it is waited for."""

    key: str
    label: str
    by: list[str]
    fields: list[Field]
    dice: Dice | None
    due: bool
    token: str


class TableNow(Struct, frozen=True):
    """A game as one seat sees it, or the referee. `recent` is what just happened, oldest first."""

    game: str
    title: str
    revision: str
    under_way: bool
    seats: list[Person]
    next: str
    parts: list[Part]
    recent: list[str]
    moves: list[LegalMove]


class Moved(Struct, frozen=True):
    """What came of a move. A blind bid has a `receipt`, for whoever made it to keep."""

    happened: list[str]
    receipt: str | None = None


class Made(NamedTuple):
    """What came of a move, and what the game's own method returned for it."""

    moved: Moved
    result: Result


def parts_of(blocks: Iterable[Block]) -> list[Part]:
    return [part for part in map(_part, blocks) if part.text or part.items or part.rows]


def _part(block: Block) -> Part:
    match block:
        case Heading(text, _):
            return Part("heading", text)
        case Verbatim(text):
            return Part("verbatim", text)
        case Bullets(items):
            return Part("list", items=list(items))
        case Table(headings, rows):
            return Part("table", headings=list(headings), rows=[list(map(readable_number, row)) for row in rows])
    return Part("paragraph", block)


def told(commits: Iterable[Commit], game: str, name: Glossary) -> list[str]:
    """A game's events in words. A secret is left out, so only its public outcomes tell of it."""
    events = [event for each in commits for _, event in readable([each.record, *each.outcomes])]
    lines = []
    for event in events:
        name.learn(event)
        if game_of(event.kind) == game and not isinstance(event, Secret) and not is_detail(event):
            lines.append(sentence(summary(event, name)))
    return lines


def recent(timeline: Timeline, game: str, name: Glossary) -> list[str]:
    return told(reversed(list(islice(_backwards(timeline), _RECENT_COMMITS))), game, name)[-_RECENT_LINES:]


def _backwards(timeline: Timeline) -> Iterator[Commit]:
    position = timeline.end
    while position:
        start = timeline.commit_start(position)
        yield from timeline.commits(start - 1, position)
        position = start - 1
