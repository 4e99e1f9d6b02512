"""Working through a mailbox, so that a run that is cut short can go on where it stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from msgspec.structs import replace

from events.errors import LedgerError
from events.private import InboxRead
from ledger.games.mystery_men.intake.reading import opening_time
from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.intake.results import SetAside
from ledger.games.mystery_men.intake.sorting import MailSorter, batches
from ledger.mail.imap import Inbox, Withheld
from ledger.mail.letter import Letter, read_letter
from ledger.store.export import Progress, no_progress
from ledger.store.timeline import Timeline
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from projections.words import counted

_STREAM = "inbox"


class Fetch:
    """One pass through a mailbox: the folder in the settings, and then the teams' mail among the junk."""

    def __init__(
        self,
        workspace: Workspace,
        line: Timeline,
        sorter: MailSorter,
        since: datetime | None,
        progress: Progress = no_progress,
    ) -> None:
        self._workspace, self._line, self._sorter = workspace, line, sorter
        self._since, self._progress = since, progress
        self._dealt: list[Receipt | SetAside] = []
        self._missed: list[SetAside] = []

    def run(self, inbox: Inbox) -> list[Receipt | SetAside]:
        try:
            self._read(inbox)
            self._read_junk(inbox)
        except LedgerError as error:
            if not self._dealt:
                raise
            done = f", after {counted(len(self._dealt), 'new message')} (see campaign orders status)"
            raise LedgerError(error.message + done, error.hint) from error
        return self._dealt + self._missed

    def _read_junk(self, inbox: Inbox) -> None:
        folders = []
        with self._going_on_without("the list of folders"):
            folders = inbox.junk_folders()
        for folder in folders:
            with self._going_on_without("the junk folder"):
                self._read(inbox.open_junk(folder))

    def _read(self, folder: Inbox) -> None:
        place = _Place(self._workspace, self._line, folder.name)
        failures: list[LedgerError] = []
        for batch in batches(self._letters(folder, place, failures)):
            results = self._sorter.record_batch(batch, place.note)
            self._dealt += (each for each in results if isinstance(each, Receipt) or each.status != "duplicate")
        if failures:
            raise failures[0]

    def _numbers(self, folder: Inbox, after: int) -> list[int]:
        """The numbers of the messages to fetch.

        A first fetch goes back to the opening of the previous issue, and no further into the referee's own mail.
        """
        if self._since is None and after:
            numbers = folder.numbers(after, None)
        else:
            numbers = folder.numbers(0, self._since or opening_time(self._line, self._line.state().issue - 1))
        if not (folder.is_junk and numbers):
            return numbers
        state = self._line.state()
        return folder.sent_by(numbers, lambda sender: bool(self._sorter.reader.teams_of(sender, state)))

    def _letters(self, folder: Inbox, place: "_Place", failures: list[LedgerError]) -> Iterator[Letter]:
        """A lost connection goes into `failures`, so that the letters before it are still recorded."""
        numbers, missed_before = self._numbers(folder, place.stored), len(self._missed)
        for done, number in enumerate(numbers):
            self._progress(done, len(numbers))
            raw = None
            try:
                with self._going_on_without(folder.label(number)):
                    raw = folder.message(number)
            except LedgerError as error:
                failures.append(error)
                return
            if len(self._missed) == missed_before:
                place.reached = number
            if raw and self._is_wanted(letter := replace(read_letter(raw, trust_mailbox=True), is_junk=folder.is_junk)):
                yield letter

    def _is_wanted(self, letter: Letter) -> bool:
        return not letter.is_junk or bool(self._sorter.reader.teams_of(letter.envelope.sender, self._line.state()))

    @contextmanager
    def _going_on_without(self, what: str) -> Iterator[None]:
        try:
            yield
        except Withheld as error:
            self._missed.append(SetAside(what, "", "", "unavailable", error.message, error.hint))


class _Place:
    """How far one folder has been read.

    It is remembered only to save time: each message's mark is what keeps it from counting twice.
    """

    def __init__(self, workspace: Workspace, line: Timeline, folder: str) -> None:
        self._folder, self._canon = folder, line.name
        read = (each for each in workspace.store.private(_STREAM) if isinstance(each, InboxRead))
        marks = (each.number for each in read if (each.mailbox, each.canon) == (folder, line.name))
        self.stored = self.reached = max(marks, default=0)

    def note(self, transaction: Transaction) -> None:
        if transaction.is_canon and self.reached > self.stored:
            transaction.private.append((_STREAM, InboxRead(self._folder, self._canon, self.reached)))
