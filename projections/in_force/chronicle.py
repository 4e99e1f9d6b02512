"""A character's past. It is streamed from history, and none of it is kept in the state."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from events.base import Event
from events.in_force import actions, levels, sheets
from events.kinds import stored_names
from events.records import Record, readable
from projections.in_force.views import CharacterSheet
from projections.log import LogEntry, entry_of, mentions
from projections.naming import Naming

# What changes a sheet for good.
MILESTONES = (
    sheets.CharacterJoined,
    sheets.SheetCorrected,
    sheets.CharacterRetired,
    sheets.CharacterReturned,
    sheets.InventionPassed,
    levels.LevelChanged,
    levels.CharacteristicRaised,
    levels.KnowledgeGained,
    levels.StuntMastered,
    levels.InventionMade,
    levels.SizeChanged,
)
CHRONICLE_KINDS = stored_names(*MILESTONES, levels.PagesGained, actions.StuntTried)


class PlayerSheet(Struct, frozen=True):
    sheet: CharacterSheet
    chronicle: list[LogEntry]


def chronicle(records: Iterable[Record], character: str, name: Naming) -> Iterator[LogEntry]:
    """The log entries that mention a character. Of the attempts at a stunt, only the first success is included."""
    for record, event in readable(records):
        if mentions(event, {character}) and not (isinstance(event, actions.StuntTried) and event.result != "first"):
            yield entry_of(record, event, name)


def pages_after(event: Event, character: str, pages: int) -> int:
    match event:
        case sheets.CharacterJoined(who, pages=total) | levels.PagesGained(who, total=total) if who == character:
            return total
        case sheets.SheetFiled(who, sheet) if who == character:
            return sheet.pages
    return pages


def vitality_after(event: Event, character: str, vitality: int) -> int:
    match event:
        case sheets.CharacterJoined(who, vitality=left) | actions.VitalityChanged(who, left=left) if who == character:
            return left
    return vitality
