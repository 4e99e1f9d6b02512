"""Dealing with each message once: recording its orders, holding it for the referee, or passing it over."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import cache, partial
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.errors import Fault, LedgerError
from events.private import ProseKept
from ledger.campaign.inputs import team_id
from ledger.games.mystery_men.intake.holds import Trail, hold_numbers
from ledger.games.mystery_men.intake.reading import Reader, has_content, opening_time, require_open_issue
from ledger.games.mystery_men.intake.receipts import Intake, Receipt, arrival, salts_of
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.mail.automatic import BOUNCE, BULK
from ledger.mail.letter import Letter
from ledger.transactions.transaction import Play, new_id
from ledger.transactions.workspace import Desk
from projections.clock import in_words
from projections.state import State

Status = Literal["held", "automatic", "no-orders", "duplicate", "unavailable"]
_LETTERS_IN_A_BATCH = 50
_TEXT_IN_A_BATCH = 1_000_000
_LATE = Fault("it arrived after the deadline, so it is recorded but not used", "accept it if you allow that")
_TAKEN_BACK = Fault("its orders were recorded, and then taken back", "accept it to record them again")
_IF_MEANT = "accept it once the issue that it is meant for is open; a What If? can play it in a past one"


class SetAside(Struct, frozen=True):
    """A message from which no orders are recorded. One that is `held` waits for the referee, as `number`.

    One is `unavailable` if the server would not give it.
    """

    file: str
    sender: str
    subject: str
    status: Status
    reason: str
    hint: str = ""
    number: int | None = None


class Word(NamedTuple):
    """What the referee has said of the messages. To `accept` one is to vouch for its sender and its issue."""

    team: str | None = None
    received: str | date | None = None
    accept_late: bool = False
    accept: bool = False
    fetched: bool = False


class Sorter:
    """One serves a whole command."""

    def __init__(self, desk: Desk, timeline: str | None, word: Word) -> None:
        line = desk.timeline(timeline)
        self._desk, self._timeline, self._word = desk, timeline, word
        self.reader, self.intake = Reader(desk, line), Intake(desk)
        self._opened = cache(lambda issue: opening_time(desk.timeline(timeline), issue))

    def sort(self, letter: Letter, state: State, arrived: datetime | None = None) -> Reading | SetAside:
        """What the message is, whether or not it has been seen before."""
        named = self._word.team
        teams = [team_id(state, named)] if named else self.reader.teams_of(letter.envelope.sender, state)
        # A mailing list marks a player's own mail as bulk.
        automatic = "" if self._word.accept or (teams and letter.automatic == BULK) else letter.automatic
        try:
            if automatic == BOUNCE or (automatic and not self._gives_orders(letter, state, teams)):
                return _aside(letter, "automatic", f"it is {automatic}")
            if automatic:
                raise LedgerError(f"it is marked as {automatic}, but it holds orders", "accept it if they are meant")
            return self._read(letter, state, teams, arrived or letter.envelope.arrived)
        except LedgerError as error:
            return _aside(letter, "held", error.message, error.hint)

    def _gives_orders(self, letter: Letter, state: State, teams: Sequence[str]) -> bool:
        return len(teams) == 1 and not letter.fault and bool(self.reader.letter(letter, state, teams).orders)

    def _read(self, letter: Letter, state: State, teams: Sequence[str], arrived: datetime | None) -> Reading:
        vouched = bool(self._word.team or self._word.accept)
        if not teams:
            raise LedgerError(*_stranger(letter))
        if letter.is_forged and not vouched:
            raise LedgerError("your mail server says that its sender is forged", "ask the player before accepting it")
        read = self.reader.letter(letter, state, teams, check_claims=not vouched)
        active_team(state, read.team)
        if self._word.accept or not has_content(read):
            return replace(read, issue=state.issue)
        is_early = arrived and state.issue > state.first_issue and arrived < self._opened(state.issue)
        if arrived and is_early and not read.names_issue:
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
        self, letters: Sequence[Letter], finish: Callable[[Play], None] = lambda play: None
    ) -> list[Receipt | SetAside]:
        """In one transaction, along with whatever `finish` adds."""

        def record(play: Play) -> list[Receipt | SetAside]:
            trail = partial(Trail, self._desk, play)
            dealt = [self._deal(play, letter, trail(letter.envelope.mark)) for letter in letters]
            finish(play)
            return dealt

        dealt = self._desk.record(self._timeline, record)
        numbers = cache(partial(hold_numbers, self._desk))
        return [
            replace(each, number=numbers().get(letter.envelope.mark))
            if isinstance(each, SetAside) and each.status == "held"
            else each
            for letter, each in zip(letters, dealt, strict=True)
        ]

    def _deal(self, play: Play, letter: Letter, trail: Trail) -> Receipt | SetAside:
        word = self._word
        arrived = letter.envelope.arrived if word.received is None else arrival(play, word.received)
        if repeat := self._repeat(play, trail, arrived):
            return _aside(letter, "duplicate", repeat)
        read = self.sort(letter, play.state, arrived)
        if word.fetched and trail.was_taken_back:
            read = _aside(letter, "held", *_TAKEN_BACK)
        letter = replace(letter, envelope=replace(letter.envelope, arrived=arrived or play.now))
        if isinstance(read, Reading) and has_content(read):
            return self._take(play, letter, read, trail)
        if isinstance(read, Reading):
            self.intake.keep(play, ProseKept(new_id(), read.unread * play.is_canon, team=read.team))
            read = no_orders(letter)
        if read.status != "held":
            trail.see()
        elif word.accept:
            raise LedgerError(read.reason, read.hint)
        else:
            teams = self.reader.teams_of(letter.envelope.sender, play.state)
            trail.hold(letter, Fault(read.reason, read.hint), teams[0] if len(teams) == 1 else "")
        return read

    def _repeat(self, play: Play, trail: Trail, arrived: datetime | None) -> str:
        """Why the message adds nothing, if it has been here before."""
        word = self._word
        if timing := trail.timing():
            is_news = timing == "late" and (
                word.accept_late or (word.received and arrived and arrived <= play.state.due)
            )
            return "" if is_news else "it is already recorded" + ", as late" * (timing == "late")
        if word.accept:
            return ""
        if issue := trail.played_in():
            return f"it was recorded for issue {issue}"
        if word.fetched and (trail.held or trail.was_passed_over):
            return "it has been fetched before"
        return "it was dealt with before" if trail.was_passed_over and not word.team else ""

    def _take(self, play: Play, letter: Letter, read: Reading, trail: Trail) -> Receipt:
        envelope = letter.envelope
        given = self.intake.take(play, letter.name, read, envelope.arrived, self._word.accept_late, envelope)
        trail.see(salts_of(play.state.mystery_men.teams[read.team])[-1])
        if given.timing == "late":
            trail.hold(letter, _LATE, read.team, late=True)
        return given


def no_orders(letter: Letter) -> SetAside:
    return _aside(letter, "no-orders", "there are no orders in it")


def _aside(letter: Letter, status: Status, reason: str, hint: str = "") -> SetAside:
    return SetAside(letter.name, letter.envelope.sender, letter.envelope.subject, status, reason, hint)


def _stranger(letter: Letter) -> Fault:
    if letter.fault:
        return letter.fault
    who = f"no team has the address {letter.envelope.sender}" if letter.envelope.sender else "it names no sender"
    return Fault(who, "if it is a player's, accept it with --team NAME, and add the address to the team's file")


def batches(letters: Iterable[Letter]) -> Iterator[list[Letter]]:
    """A transaction for each message would load the state each time, and one for all would hold them all."""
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
