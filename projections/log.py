"""History as a list: every event, or every roll."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict

from events.base import Event
from events.codec import event_type
from events.dice import Rolled, Source
from events.kinds import all_kinds, stored_names
from events.records import Record
from projections.games import Hooks, hooks_for
from projections.naming import Naming
from projections.summaries import summary

# The fields that hold words and codes, which may happen to spell someone's id.
_NOT_IDS = {
    "action", "cause", "claim", "currency", "engages", "failure", "flavor", "formula", "headline", "how", "key",
    "name", "notes", "on_failure", "on_success", "problems", "purpose", "rating", "reason", "result", "roll", "rules",
    "settles", "source", "stir", "tags", "text", "timing", "title", "turn_by", "value",
    "entry", "table", "about",
}  # fmt: skip


class LogEntry(Struct, frozen=True):
    position: int
    issue: int
    kind: str
    summary: str


class Die(Struct, frozen=True):
    sides: int
    face: int


class Roll(Struct, frozen=True):
    position: int
    issue: int
    address: str
    by: str
    dice: list[Die]
    total: int
    source: Source


@cache
def naming_kinds() -> frozenset[str]:
    """The kinds of event that introduce names. A filtered log must still read them, to learn those names."""
    inherited = (Event.introduces, Event.introduces_places)
    return stored_names(
        *(each for each in all_kinds().values() if (each.introduces, each.introduces_places) != inherited)
    )


def dice_of(roll: Rolled) -> list[Die]:
    return [Die(sides, face) for sides, face in zip(roll.sides, roll.faces, strict=False)]


def entry_of(record: Record, event: Event | None, name: Naming) -> LogEntry:
    return LogEntry(record.position, record.header().issue, event_type(record.kind).kind, summary(event, name))


def roll_of(record: Record, roll: Rolled, name: Naming) -> Roll:
    issue = record.header().issue
    return Roll(record.position, issue, roll.address, name(roll.by), dice_of(roll), roll.total, roll.source)


def selected(
    records: Iterable[Record],
    name: Naming,
    kinds: Collection[str] | None = None,
    about: Collection[str] | None = None,
) -> Iterator[tuple[Record, Event | None]]:
    """Yields the records that match the filters, each with its event.

    It teaches `name` as it goes, so each event must be put into words before the next is taken.
    """
    for record in records:
        event = record.event()
        name.learn(event)
        if (kinds is None or record.kind in kinds) and (about is None or mentions(event, about)):
            yield record, event


def mentions(value: object, ids: Collection[str]) -> bool:
    return any(id in ids for id in ids_of(value))


def ids_of(value: object, game: Hooks | None = None) -> Iterator[str]:
    """All that may be an id in `value`, in order. It is an event, or a part of an event that belongs to `game`."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Rolled):
        # The third part of an address says where the roll was made.
        yield from (value.by, *value.address.split("/")[2:3])
    elif game and (only := game.ids_in(value)) is not None:
        yield from only
    elif isinstance(value, Struct):
        if isinstance(value, Event) and value.anonymous:
            return
        game = hooks_for(value) if isinstance(value, Event) else game
        for field in id_fields(value, game):
            yield from ids_of(field, game)
    elif isinstance(value, tuple | dict):
        for part in value:
            yield from ids_of(part, game)


def id_fields(value: Struct, game: Hooks | None) -> list[object]:
    """The values of the fields that may hold ids."""
    words = game.words if game else ()
    return [part for field, part in asdict(value).items() if field not in _NOT_IDS and field not in words]


def entries(records: Iterable[Record], name: Naming) -> list[LogEntry]:
    return [entry_of(record, event, name) for record, event in selected(records, name)]
