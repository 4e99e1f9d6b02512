"""Dealing with each message once: recording its orders, holding it for the referee, or passing it over."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from events.errors import Fault, LedgerError
from events.ids import make_id
from events.mystery_men.orders import Meaning, MessageMarked
from ledger.files.text import Text
from ledger.games.mystery_men.files.sign_up import SignUp, sign_up_in
from ledger.games.mystery_men.intake.applications import held_application, sign_up_of
from ledger.games.mystery_men.intake.arrivals import Arrival, dated, is_duplicate
from ledger.games.mystery_men.intake.assent import guess_answered, says_only_yes
from ledger.games.mystery_men.intake.decisions import in_our_words, proposal_for
from ledger.games.mystery_men.intake.holds import MessageHistory, hold_numbers
from ledger.games.mystery_men.intake.reading import Reader, has_content, opening_time, require_open_issue
from ledger.games.mystery_men.intake.receipts import Receipt, last_salt
from ledger.games.mystery_men.intake.recording import Intake
from ledger.games.mystery_men.intake.results import SetAside, no_orders, set_aside
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.mail.automatic import BOUNCE, BULK
from ledger.mail.letter import Letter
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from projections.clock import in_words
from projections.state import State

_LETTERS_IN_A_BATCH = 50
_TEXT_IN_A_BATCH = 1_000_000
_LATE = Fault("it arrived after the deadline, so it is recorded but not used", "accept it if you allow that")
_TAKEN_BACK = Fault("its orders were recorded, and then taken back", "accept it to record them again")
_JUNK = Fault(
    "it is in your junk folder", "accept it if it is the player's, and tell your provider that it is not junk"
)
_IF_MEANT = "accept it once the issue that it is meant for is open; a What If? can play it in a past one"


class IntakeOptions(NamedTuple):
    """What the referee has said of the messages. To `accept` one is to vouch for its sender and its issue."""

    team: str | None = None
    received: str | date | None = None
    accept_late: bool = False
    accept: bool = False
    fetched: bool = False


class MailSorter:
    """Records, holds or passes over each mail. Use one for a whole command."""

    def __init__(self, workspace: Workspace, timeline: str | None, options: IntakeOptions) -> None:
        line = workspace.timeline(timeline)
        self._workspace, self._timeline, self._options = workspace, timeline, options
        self.reader, self.intake = Reader(workspace, line), Intake(workspace)
        self._opened = cache(lambda issue: opening_time(workspace.timeline(timeline), issue))

    def text(self, text: Text, state: State, team: str | None) -> Reading:
        """Reads a text as orders. A text has no sender, so it cannot be held as an application."""
        if sign_up_in("\n".join(line for line in text.content.splitlines() if not line.startswith(">"))):
            raise LedgerError(f"{text.name} is a new team's sign-up form", "register the team with campaign team add")
        return self.reader.text(text, state, team)

    def sort(self, letter: Letter, state: State, arrived: datetime | None = None) -> Reading | MessageMarked | SetAside:
        """Reads a message as orders, or finds the message whose guess it says yes to, or says why it is set aside.

        It does not check whether the message has been seen before.
        """
        named = self._options.team
        teams = [team_id(state, named)] if named else self.reader.teams_of(letter.envelope.sender, state)
        # A mailing list marks a player's own mail as bulk.
        automatic = "" if self._options.accept or (teams and letter.automatic == BULK) else letter.automatic
        try:
            if automatic != BOUNCE and (form := sign_up_of(letter)) and self._applies(letter, form, state, teams):
                return held_application(letter, form)
            if automatic == BOUNCE or (automatic and not self._gives_orders(letter, state, teams)):
                return set_aside(letter, "automatic", f"it is {automatic}")
            if automatic:
                raise LedgerError(f"it is marked as {automatic}, but it holds orders", "accept it if they are meant")
            if marked := self.confirmed_by(letter, state, teams):
                return marked
            read = self._read(letter, state, teams, arrived or letter.envelope.arrived)
            return set_aside(letter, "held", *_JUNK) if letter.is_junk else read
        except LedgerError as error:
            return set_aside(letter, "held", error.message, error.hint)

    def _applies(self, letter: Letter, form: SignUp, state: State, teams: Sequence[str]) -> bool:
        """Whether a mail that holds a sign-up form is an application. A player's reply may only be quoting one."""
        if not teams:
            return True
        is_new = make_id(form.team) not in state.mystery_men.teams
        try:
            read = self.reader.letter(letter, state, teams, check_claims=False)
        except LedgerError:
            return is_new
        return bool(sign_up_in(read.message)) or (is_new and not read.orders)

    def _gives_orders(self, letter: Letter, state: State, teams: Sequence[str]) -> bool:
        return len(teams) == 1 and not letter.fault and bool(self.reader.letter(letter, state, teams).orders)

    def confirmed_by(self, letter: Letter, state: State, teams: Sequence[str]) -> MessageMarked | None:
        """The message whose guess this mail accepts. Nobody can vouch for a yes from any but the team's own address."""
        if letter.is_forged or letter.is_junk or letter.fault:
            return None
        for id in teams:
            marked = guess_answered(self._workspace, self.intake.kept, state, state.mystery_men.teams[id], letter)
            if marked and id in self.reader.teams_of(letter.envelope.sender, state):
                read = self.reader.letter(letter, state, [id], check_claims=False)
                return marked if says_only_yes(read, in_our_words(state, marked.proposal or Meaning())) else None
        return None

    def _is_early(self, arrived: datetime, state: State) -> bool:
        return state.issue > state.first_issue and arrived < self._opened(state.issue)

    def _read(self, letter: Letter, state: State, teams: Sequence[str], arrived: datetime | None) -> Reading:
        vouched = bool(self._options.team or self._options.accept)
        if not teams:
            raise LedgerError(*_stranger(letter))
        if letter.is_forged and not vouched:
            raise LedgerError("your mail server says that its sender is forged", "ask the player before accepting it")
        read = self.reader.letter(letter, state, teams, check_claims=not vouched)
        active_team(state, read.team)
        if self._options.accept or not (has_content(read) or proposal_for(read)):
            return replace(read, issue=state.issue)
        if arrived and self._is_early(arrived, state) and not read.names_issue:
            when = in_words(arrived, state.zone)
            raise LedgerError(f"it arrived on {when}, before issue {state.issue} opened", _IF_MEANT)
        try:
            return require_open_issue(read, state)
        except LedgerError as error:
            raise LedgerError(error.message, _IF_MEANT) from error

    def record(self, letters: Iterable[Letter]) -> Iterator[Receipt | SetAside]:
        for batch in batches(letters):
            yield from self.record_batch(batch)

    def record_batch(
        self, letters: Sequence[Letter], finish: Callable[[Transaction], None] = lambda transaction: None
    ) -> list[Receipt | SetAside]:
        """Deals with the letters in one transaction, along with whatever `finish` adds."""

        def record(transaction: Transaction) -> list[Receipt | SetAside]:
            history_of = partial(MessageHistory, self._workspace, transaction)
            dealt = [self._deal(transaction, letter, history_of(letter.envelope.mark)) for letter in letters]
            finish(transaction)
            return dealt

        dealt = self._workspace.record(self._timeline, record)
        numbers = cache(partial(hold_numbers, self._workspace))
        return [
            replace(each, number=numbers().get(letter.envelope.mark))
            if isinstance(each, SetAside) and each.status == "held"
            else each
            for letter, each in zip(letters, dealt, strict=True)
        ]

    def _deal(self, transaction: Transaction, letter: Letter, history: MessageHistory) -> Receipt | SetAside:
        options, state = self._options, transaction.state
        arrived = letter.envelope.arrived
        if options.received is not None:
            arrived = dated(transaction, options.received, options.accept_late).at
        arrival = Arrival(arrived or transaction.now, options.accept_late)
        if repeat := self._repeat(state, history, arrival):
            return set_aside(letter, "duplicate", repeat)
        read = self.sort(letter, state, arrived)
        if options.fetched and history.was_taken_back:
            read = set_aside(letter, "held", *_TAKEN_BACK)
        letter = replace(letter, envelope=replace(letter.envelope, arrived=arrival.at))
        if isinstance(read, MessageMarked) or (isinstance(read, Reading) and has_content(read)):
            return self._take(transaction, letter, read, arrival, history)
        if isinstance(read, Reading):
            # Talk about an earlier issue needs no answer that speaks of this one.
            answers = None if self._is_early(arrival.at, state) else letter.envelope
            self.intake.take_no_orders(transaction, letter.name, read, arrival.at, answers)
            read = no_orders(letter, read, state)
        if read.status != "held":
            history.see()
        elif options.accept:
            raise LedgerError(read.reason, read.hint)
        elif read.application:
            history.hold(letter, Fault(read.reason, read.hint), "", application=True)
        else:
            teams = self.reader.teams_of(letter.envelope.sender, transaction.state)
            history.hold(letter, Fault(read.reason, read.hint), teams[0] if len(teams) == 1 else "")
        return read

    def _repeat(self, state: State, history: MessageHistory, arrival: Arrival) -> str:
        """Why the message adds nothing, if it has been here before."""
        options = self._options
        if copies := history.copies():
            if not is_duplicate(copies, arrival, state.due):
                return ""
            return "it is already recorded, as late" if copies[-1].timing == "late" else "it is already recorded"
        if history.has_its_team:
            return "its team is already registered"
        if options.accept:
            return ""
        if issue := history.played_in():
            return f"it was recorded for issue {issue}"
        if options.fetched and (history.held or history.was_passed_over):
            return "it has been fetched before"
        return "it was dealt with before" if history.was_passed_over and not options.team else ""

    def _take(
        self,
        transaction: Transaction,
        letter: Letter,
        read: Reading | MessageMarked,
        arrival: Arrival,
        history: MessageHistory,
    ) -> Receipt:
        if isinstance(read, Reading):
            given = self.intake.take(transaction, letter.name, read, arrival, letter.envelope)
        else:
            given = self.intake.take_yes(transaction, letter.name, read, arrival, letter.envelope)
        history.see(last_salt(transaction.state.mystery_men.teams[read.team]))
        if given.timing == "late":
            history.hold(letter, _LATE, read.team, late=True)
        return given


def _stranger(letter: Letter) -> Fault:
    if letter.fault:
        return letter.fault
    who = f"no team has the address {letter.envelope.sender}" if letter.envelope.sender else "it names no sender"
    return Fault(who, "if it is a player's, accept it with --team NAME, and add the address to the team's file")


def batches(letters: Iterable[Letter]) -> Iterator[list[Letter]]:
    """Splits the letters into batches, each for one transaction.

    A transaction for each message would load the state each time, and one for all would keep them all in memory.
    """
    batch: list[Letter] = []
    size = 0
    for letter in letters:
        batch.append(letter)
        size += sum(len(part.text) for parts in letter.versions for part in parts)
        if len(batch) == _LETTERS_IN_A_BATCH or size > _TEXT_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
