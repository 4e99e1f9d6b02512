"""The orders of a What If?, from a text or from a mail that was lost."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, BinaryIO

from msgspec.structs import replace

from events.errors import LedgerError
from events.records import to_ticks
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.orders.reading import Reading
from ledger.store.timeline import Timeline
from ledger.transactions.workspace import Workspace
from projections.state import State

if TYPE_CHECKING:
    from ledger.mail.letter import Letter


def lost_orders(sources: Sequence[StrPath | BinaryIO]) -> "list[Text | Letter]":
    if not sources:
        return []
    # Mail and the reader are slow to load, and most replays need neither.
    from ledger.games.mystery_men.files.order_files import saved_orders

    texts, letters = saved_orders(sources)
    return [*texts, *letters]


def read_lost(workspace: Workspace, line: Timeline, message: "Text | Letter", state: State) -> Reading:
    """A mail that names no issue is for the one that was open when it arrived."""
    from ledger.games.mystery_men.intake.reading import Reader, has_content

    reader = Reader(workspace, line)
    if isinstance(message, Text):
        return reader.text(message, state, None, any_issue=True)
    try:
        if not has_content(read := reader.letter(message, state, reader.teams_of(message.envelope.sender, state))):
            raise LedgerError("there are no orders in it", "campaign orders check shows how it is read")
    except LedgerError as error:
        raise LedgerError(f"{message.name}: {error.message}", error.hint) from error
    if read.names_issue or not (arrived := message.envelope.arrived):
        return read
    position = line.last_with(lambda header: header.happened, to_ticks(arrived))
    return replace(read, issue=line.state(position or 1).issue, names_issue=True)
