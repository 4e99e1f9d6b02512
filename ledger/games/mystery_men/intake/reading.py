"""Reading a text or a mail against the campaign: whose orders it holds, and which of its lines are new."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache

from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Problem
from events.private import MailPart, ReceiptQueued
from events.records import from_ticks
from ledger.files.text import Text
from ledger.games.mystery_men.orders.old_text import read_reply, with_doubts, with_leftovers
from ledger.games.mystery_men.orders.reader import read_orders, read_sentences, teams_claimed_by
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.orders.wording import sentences_for
from ledger.games.mystery_men.pages.bulletin import MASTHEAD
from ledger.games.mystery_men.private_details import details_of
from ledger.mail.letter import Letter
from ledger.mail.quotes import reply_of
from ledger.mail.reply import Reply
from ledger.mail.sent_back import Originals
from ledger.publish.document import as_text
from ledger.publish.editions import bulletin_blocks
from ledger.seals import squeeze
from ledger.store.timeline import Timeline
from ledger.transactions.workspace import Workspace
from projections.state import State
from projections.words import listed

_ANSWER = re.compile(r"(?:\[[^]]*\] ?)?[^\W\d]{1,4}(?:\[\d+\])? ?: ?")


def opening_time(line: Timeline, issue: int) -> datetime:
    """When an issue opened, to the second, which is as precise as a mail server's times are."""
    return from_ticks(line.record(max(1, line.end_of_issue(issue - 1))).header().happened).replace(microsecond=0)


def has_content(read: Reading) -> bool:
    return bool(read.text or read.problems or read.saving)


def require_open_issue(read: Reading, state: State) -> Reading:
    if read.issue != state.issue:
        raise LedgerError(
            f"these orders are for issue {read.issue}, and issue {state.issue} is open",
            "if they are meant for this issue, correct the number",
        )
    return read


class Reader:
    """Reads texts and mails as orders. Use one for a whole command, since it caches what it looks up."""

    def __init__(self, workspace: Workspace, line: Timeline) -> None:
        self._workspace, self._line = workspace, line
        self._originals = Originals(line.first_state().title, MASTHEAD, cache(self._bulletin), cache(self._receipts))
        self._addresses: dict[tuple[str, bytes], set[str]] = {}

    def text(self, text: Text, state: State, team: str | None) -> Reading:
        try:
            read = read_reply(reply_of([MailPart("body", text.content)], self._originals), state, team)
            if not has_content(require_open_issue(read, state)):
                meant = " ".join(sentences_for(state, read.guess.orders)) if read.guess else ""
                hint = f"it may mean: {meant}" if meant else "campaign template orders shows some"
                raise LedgerError("there are no orders in it", hint)
        except LedgerError as error:
            raise LedgerError(f"{text.name}: {error.message}", error.hint) from error
        return read

    def teams_of(self, sender: str, state: State) -> list[str]:
        """The ids of the teams that have this mail address. One player may run several."""
        teams = state.mystery_men.teams.values()
        for team in teams:
            if (team.id, team.details) not in self._addresses:
                self._addresses[team.id, team.details] = {
                    each.lower() for each in details_of(self._workspace, team).emails
                }
        own = [team for team in teams if sender.lower() in self._addresses[team.id, team.details]]
        return [team.id for team in own if not team.retired] or [team.id for team in own]

    def letter(self, letter: Letter, state: State, teams: Sequence[str], check_claims: bool = True) -> Reading:
        """Reads a mail as the orders of one of `teams`. If `teams` is empty, the text must show whose they are."""
        if letter.fault:
            raise LedgerError(*letter.fault)
        replies = [reply_of(parts, self._originals) for parts in letter.versions]
        claimed = teams_claimed_by(_ANSWER.sub("", letter.envelope.subject, count=1), state) if check_claims else []
        read = _best_reading(replies, state, _author(replies[0], claimed, state, teams), letter.writer)
        if check_claims and teams:
            _require_own(read, replies[0], claimed, state)
        return _with_the_unread(read, letter, state)

    def _bulletin(self, issue: int) -> str:
        with suppress(LedgerError):
            first = self._line.first_state().first_issue
            blocks = bulletin_blocks(self._workspace, self._line, issue or None) if not issue or issue >= first else []
            return squeeze(as_text(blocks))
        return ""

    def _receipts(self, issue: int) -> list[str]:
        queued = self._workspace.store.private(f"outbox/{issue}")
        return [squeeze(each.text) for each in queued if isinstance(each, ReceiptQueued)]


def _author(reply: Reply, claimed: Sequence[str], state: State, teams: Sequence[str]) -> str:
    if len(teams) == 1:
        return teams[0]
    shown = _shown_by(reply, state) or next(iter(claimed), None)
    if shown and (shown in teams or not teams):
        return shown
    names = listed(state.mystery_men.teams[id].name for id in teams)
    whose = f"its sender writes for {names}, and it" if teams else "it"
    raise LedgerError(f"{whose} does not show which team it is for", "head the orders with the team's name")


def _shown_by(reply: Reply, state: State) -> str | None:
    with suppress(LedgerError):
        return read_orders(reply.text, state).team
    return None


def _require_own(read: Reading, reply: Reply, claimed: Sequence[str], state: State) -> None:
    """Refuses a mail that seems to hold another team's orders.

    The headings in the text have been checked already. This checks the subject, and for a text that gives orders only
    to another team's heroes.
    """
    others = [id for id in claimed if id != read.team] if has_content(read) else []
    if not others and read.problems and not read.orders and (shown := _shown_by(reply, state)) not in (None, read.team):
        others = [shown] if shown and read_orders(reply.text, state, shown).orders else []
    if others:
        theirs, own = (state.mystery_men.teams[id].name for id in (others[0], read.team))
        raise LedgerError(f"these orders seem to be for {theirs}, not {own}", "ask the players who sent it")


def _best_reading(replies: Sequence[Reply], state: State, team: str, writer: str) -> Reading:
    """Chooses between the readings of a mail's plain text and its HTML.

    They should agree. If they do not, the HTML is what its writer saw.
    """
    plain = read_reply(replies[0], state, team, writer)
    if len(replies) == 1 or (squeeze(replies[0].text) == squeeze(replies[1].text) and not plain.problems):
        return plain
    rich = read_reply(replies[1], state, team, writer)
    ours, theirs = set(plain.orders), set(rich.orders)
    if ours <= theirs:
        is_better = theirs - ours or (theirs and len(rich.problems) < len(plain.problems))
        # What only one version says is still a leftover.
        return rich if is_better or (plain.is_sure and not rich.is_sure and not rich.problems) else plain
    message, hint = "the mail's HTML shows this as quoted, or not at all", "if it is meant, send it again"
    doubts = [
        Problem(sentence.line, sentence.text, message, hint, heroes)
        for sentence, orders, heroes in read_sentences(replies[0].text, state, team)
        if any(order not in theirs and all(each.hero != order.hero for each in theirs) for order in orders)
    ]
    return with_doubts(rich, doubts)


def _with_the_unread(read: Reading, letter: Letter, state: State) -> Reading:
    """Adds to a reading what was left unread.

    If the text has no orders, they may be in the subject or in an attachment, so those are reported as problems.
    """
    files = [part.text[: limits.NAME_LENGTH] for part in letter.versions[0] if part.role == "unread"]
    if read.orders or read.problems:
        notices = [f"[The attachment {name} was not read.]" for name in files]
        return with_leftovers(replace(read, unread=(*read.unread, *notices)), notices)
    subject, hint = letter.envelope.subject, "write the orders in the mail itself"
    doubts = [Problem(1, name, "only an attachment of plain text can be read", hint) for name in files]
    if not _ANSWER.match(subject):
        found = read_sentences(subject, state, read.team)
        doubts += [Problem(1, each.text, "the subject is not played", hint, heroes) for each, _, heroes in found]
    return with_doubts(read, doubts)
