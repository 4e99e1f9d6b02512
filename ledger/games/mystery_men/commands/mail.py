"""`campaign.mail`: fetching and sending mail, and dealing with held messages."""

from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from events.errors import LedgerError
from ledger.files.text import StrPath
from ledger.files.times import read_time
from ledger.games.mystery_men.commands.mailbox import MailSetup, Secret, password_from
from ledger.games.mystery_men.intake.applications import Admission, admit
from ledger.games.mystery_men.intake.fetch import Fetch
from ledger.games.mystery_men.intake.holds import HeldMail, MessageHistory, as_letter, held_as, held_rows, holds
from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.intake.results import SetAside
from ledger.games.mystery_men.intake.sorting import IntakeOptions, MailSorter
from ledger.games.mystery_men.outbox.delivery import Delivery, deliver
from ledger.games.mystery_men.outbox.waiting import Outbox, Outgoing
from ledger.mail.imap import open_inbox
from ledger.mail.settings import read_settings
from ledger.publish.mailing import settings_path
from ledger.store.export import Progress, no_progress
from ledger.transactions.transaction import Transaction


class Mail(MailSetup):
    """The mail commands. A `password` that is not given as text is taken from the environment, if it is there."""

    def fetch(
        self,
        *,
        since: str | date | None = None,
        password: Secret = None,
        timeline: str | None = None,
        progress: Progress = no_progress,
    ) -> list[Receipt | SetAside]:
        """Fetches new mail, and returns what became of each message.

        A team's mail in the junk folder is held. If the connection is lost, the messages already fetched stay recorded.
        """
        workspace = self._workspace
        workspace.key()
        server, (line, state) = read_settings(settings_path(workspace)).server("imap"), workspace.view(None, timeline)
        start = None if since is None else read_time(since, state.zone).start
        with open_inbox(server, password_from(password)) as inbox:
            sorter = MailSorter(workspace, timeline, IntakeOptions(fetched=True))
            return Fetch(workspace, line, sorter, start, progress).run(inbox)

    def send(
        self,
        *,
        revised: bool = False,
        out: StrPath | None = None,
        dry_run: bool = False,
        password: Secret = None,
        progress: Progress = no_progress,
    ) -> list[Delivery]:
        """Sends each welcome and receipt, and the bulletin, to each address that has not had it.

        `out` is a folder to write them to instead. If `revised`, the bulletin also goes to those who had it before the
        last event.
        """
        # A lock's notices go first, since they must arrive before its round is out.
        return self._deliver(
            lambda box: iter([*box.notices(), *box.welcomes(), *box.receipts(), *box.bulletins(revised)]),
            out,
            dry_run,
            password,
            progress,
        )

    def remind(self, *, out: StrPath | None = None, dry_run: bool = False, password: Secret = None) -> list[Delivery]:
        """Reminds the teams that have sent no orders, at most once a day."""
        return self._deliver(Outbox.reminders, out, dry_run, password)

    def _deliver(
        self,
        waiting: Callable[[Outbox], Iterator[Outgoing]],
        out: StrPath | None,
        dry_run: bool,
        password: Secret,
        progress: Progress = no_progress,
    ) -> list[Delivery]:
        self._workspace.key()
        canon = self._workspace.view(None, None)
        mails, folder = list(waiting(Outbox(self._workspace, canon))), None if out is None else Path(out)
        return deliver(self._workspace, canon.state, mails, folder, dry_run, password_from(password), progress)

    def held(self) -> list[HeldMail]:
        """The messages that wait for the referee."""
        state = self._workspace.view(None, None).state
        return list(held_rows(holds(self._workspace, state.issue), state))

    def accept(
        self, number: int, *, team: str | None = None, timeline: str | None = None
    ) -> Receipt | SetAside | Admission:
        """Records a held message as orders for the open issue, even if it was late.

        An application registers its team instead, with the sender's address, and queues a welcome.
        """
        held = held_as(number, holds(self._workspace, self._workspace.view(None, None).state.issue))
        if held.application:
            if team:
                raise LedgerError(f"message {number} is a new team's application", "accept it without naming a team")
            return self._workspace.record(timeline, lambda transaction: admit(self._workspace, transaction, held))
        options = IntakeOptions(team or held.team or None, accept_late=True, accept=True)
        return MailSorter(self._workspace, timeline, options).record_batch([as_letter(number, held)])[0]

    def dismiss(self, *numbers: int, all: bool = False) -> list[HeldMail]:
        """Takes messages off the list, unanswered. They stay in the mailbox."""
        if bool(numbers) == all:
            raise LedgerError("say which messages to dismiss", "give their numbers from campaign mail held, or --all")

        def dismiss(transaction: Transaction) -> list[HeldMail]:
            waiting = holds(self._workspace, transaction.issue)
            chosen = {number: held_as(number, waiting) for number in numbers or waiting}
            for held in chosen.values():
                MessageHistory(self._workspace, transaction, held.envelope.mark).see()
            return list(held_rows(chosen, transaction.state))

        return self._workspace.record(None, dismiss)


COMMANDS = Mail
