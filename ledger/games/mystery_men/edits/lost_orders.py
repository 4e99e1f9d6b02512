"""What a What If? can change in Mystery Men: orders, from a text or from a mail that was lost."""

from collections.abc import Sequence
from functools import partial
from typing import BinaryIO

from msgspec.structs import replace

from events.base import Decision
from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted
from events.records import to_ticks
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.files.order_files import saved_orders
from ledger.games.mystery_men.intake.reading import Reader, has_content
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.orders.reading import Reading
from ledger.mail.letter import Letter
from ledger.store.timeline import Timeline
from ledger.timelines.edits import GameEdit
from ledger.transactions.transaction import new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.rerun import Insertion


def orders(sources: Sequence[StrPath | BinaryIO]) -> list[GameEdit]:
    texts, letters = saved_orders(sources)
    messages: list[Text | Letter] = [*texts, *letters]
    return [partial(_insertion, message) for message in messages]


def _insertion(message: Text | Letter, workspace: Workspace, source: Timeline, cast: State) -> Insertion:
    """An edit that inserts a message's orders just before their issue is resolved."""
    read, state = _read(workspace, source, message, cast), source.state()
    if not read.names_issue:
        raise LedgerError(
            f"{message.name} does not say which issue it is for", 'start it with a line such as "Issue 3"'
        )
    if not state.first_issue <= read.issue <= state.issue:
        raise LedgerError(
            f"{message.name} is for issue {read.issue}, which is outside history",
            f"issues run from {state.first_issue} to {state.issue}",
        )
    position = source.end + 1 if read.issue == state.issue else source.commit_start(source.end_of_issue(read.issue))
    return Insertion(position, new_id(), partial(_decision, workspace, source, message))


def _read(workspace: Workspace, line: Timeline, message: Text | Letter, state: State) -> Reading:
    """Reads the orders in a text or a mail. A mail that names no issue is for the one that was open when it arrived."""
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


def _decision(workspace: Workspace, source: Timeline, message: Text | Letter, state: State) -> Decision:
    """The decision that submits a message's orders.

    A raise that the hero cannot afford is left in, and shows as a conflict.
    """
    read = public_reading(workspace, state, _read(workspace, source, message, state))
    affordable = {(order.hero, True) for order in read.orders if order.action == "raise"}
    for problem in read.problems:
        if not problem.heroes or not {(hero, problem.about_xp) for hero in problem.heroes} <= affordable:
            raise LedgerError(
                f"{message.name}, line {problem.line}: {problem.message}\n    {problem.text}", problem.hint
            )
    return OrdersSubmitted(
        read.team,
        read.text,
        read.orders,
        None,
        read.notes,
        (),
        read.start_over,
        issue=state.issue,
        salt=new_id(),
    )
