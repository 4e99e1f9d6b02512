"""Working through a mailbox, so that a run that is cut short can go on where it stopped."""

from collections.abc import Iterator
from datetime import datetime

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
    """One pass through a mailbox.

    It remembers how far it has read only to save time: each message's mark is what keeps it from counting twice.
    """

    def __init__(self, workspace: Workspace, line: Timeline, inbox: Inbox) -> None:
        self._line, self._inbox = line, inbox
        read = (each for each in workspace.store.private(_STREAM) if isinstance(each, InboxRead))
        marks = (each.number for each in read if (each.mailbox, each.canon) == (inbox.name, line.name))
        self._stored = self._reached = max(marks, default=0)
        self._missed: list[SetAside] = []
        self._failure: LedgerError | None = None

    def run(
        self, sorter: MailSorter, since: datetime | None, progress: Progress = no_progress
    ) -> list[Receipt | SetAside]:
        dealt = [
            each
            for batch in batches(self._letters(self._numbers(since), progress))
            for each in sorter.record_batch(batch, self._note_the_place)
            if isinstance(each, Receipt) or each.status != "duplicate"
        ]
        if error := self._failure:
            done = f", after {counted(len(dealt), 'new message')} (see campaign orders status)" if dealt else ""
            raise LedgerError(error.message + done, error.hint) from error
        return dealt + self._missed

    def _numbers(self, since: datetime | None) -> list[int]:
        """The numbers of the messages to fetch.

        A first fetch goes back to the opening of the previous issue, and no further into the referee's own mail.
        """
        if since is None and self._stored:
            return self._inbox.numbers(self._stored, None)
        return self._inbox.numbers(0, since or opening_time(self._line, self._line.state().issue - 1))

    def _letters(self, numbers: list[int], progress: Progress) -> Iterator[Letter]:
        for done, number in enumerate(numbers):
            progress(done, len(numbers))
            try:
                raw = self._inbox.message(number)
            except Withheld as error:
                self._missed.append(SetAside(f"message {number}", "", "", "unavailable", error.message, error.hint))
                continue
            except LedgerError as error:
                self._failure = error
                return
            self._reached = self._reached if self._missed else number
            if raw:
                yield read_letter(raw, trust_mailbox=True)

    def _note_the_place(self, transaction: Transaction) -> None:
        if transaction.is_canon and self._reached > self._stored:
            transaction.private.append((_STREAM, InboxRead(self._inbox.name, self._line.name, self._reached)))
