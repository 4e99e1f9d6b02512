"""What a What If? can change in Mystery Men: orders, from a text or from a mail that was lost."""

from collections.abc import Sequence
from functools import partial
from typing import BinaryIO

from msgspec.structs import replace

from events.base import Decision
from events.errors import LedgerError
from events.private import Envelope, MailPart
from events.records import to_ticks
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.files.order_files import saved_orders
from ledger.games.mystery_men.intake.decisions import submission
from ledger.games.mystery_men.intake.reading import Reader, has_content
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.orders.reading import Reading
from ledger.mail.letter import Letter
from ledger.store.timeline import Timeline
from ledger.timelines.edits import GameEdit
from ledger.transactions.transaction import new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from projections.words import one_line
from replays.rerun import Insertion


def orders(sources: Sequence[StrPath | BinaryIO]) -> list[GameEdit]:
    """An edit for each message. The same message given twice adds nothing."""
    texts, letters = saved_orders(sources)
    messages: list[Text | Letter] = [
        *{one_line(text.content): text for text in texts}.values(),
        *{letter.envelope.mark: letter for letter in letters}.values(),
    ]
    return [partial(_insertion, message) for message in messages]


def _insertion(message: Text | Letter, workspace: Workspace, source: Timeline, cast: State) -> Insertion:
    """An edit that inserts a message's orders just before their issue is resolved, as the team's last word."""
    reader, state = Reader(workspace, source), source.state()
    issue = _issue_of(message, _read(reader, message, cast), source)
    if not state.first_issue <= issue <= state.issue:
        raise LedgerError(
            f"{message.name} is for issue {issue}, which is outside history",
            f"issues run from {state.first_issue} to {state.issue}",
        )
    position = source.end + 1 if issue == state.issue else source.commit_start(source.end_of_issue(issue))
    return Insertion(position, new_id(), partial(_decision, workspace, reader, message))


def _read(reader: Reader, message: Text | Letter, state: State) -> Reading:
    """Reads a text or a mail. It may seem to have no orders until it is read against the headlines of its own issue."""
    try:
        if isinstance(message, Letter):
            return reader.letter(message, state, reader.teams_of(message.envelope.sender, state))
        body = (MailPart("body", message.content),)
        return reader.letter(Letter(message.name, Envelope("", "", ""), (body,)), state, [])
    except LedgerError as error:
        raise LedgerError(f"{message.name}: {error.message}", error.hint) from error


def _issue_of(message: Text | Letter, read: Reading, line: Timeline) -> int:
    """A mail that names no issue is for the one that was open when it arrived."""
    if read.names_issue:
        return read.issue
    if isinstance(message, Letter) and (arrived := message.envelope.arrived):
        return line.state(line.last_with(lambda header: header.happened, to_ticks(arrived)) or 1).issue
    raise LedgerError(f"{message.name} does not say which issue it is for", 'start it with a line such as "Issue 3"')


def _decision(workspace: Workspace, reader: Reader, message: Text | Letter, state: State) -> Decision:
    """The decision that submits a message's orders.

    A raise that the hero cannot afford is left in, and shows as a conflict.
    """
    read = _read(reader, message, state)
    if not has_content(read):
        raise LedgerError(f"{message.name}: there are no orders in it", "campaign orders check shows how it is read")
    affordable = {(order.hero, True) for order in read.orders if order.action == "raise"}
    for problem in read.problems:
        if not problem.heroes or not {(hero, problem.about_xp) for hero in problem.heroes} <= affordable:
            raise LedgerError(
                f"{message.name}, line {problem.line}: {problem.message}\n    {problem.text}", problem.hint
            )
    return submission(state, replace(public_reading(workspace, state, read), problems=(), public_problems=()), None)
