"""Handing mail to a server or to a folder, and noting each one as it goes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from events.errors import LedgerError
from events.private import MailSent
from ledger.games.mystery_men.intake.receipts import mail_key
from ledger.games.mystery_men.outbox.waiting import Kind, Outgoing
from ledger.mail.compose import compose
from ledger.mail.settings import Password, Settings, read_settings
from ledger.mail.smtp import Refused, open_outlet
from ledger.publish.mailing import sender_of, settings_if_any, settings_path
from ledger.store.export import Progress, no_progress
from ledger.transactions.workspace import Workspace
from projections.state import State
from projections.words import counted

Status = Literal["sent", "written", "waiting", "refused", "no-address"]
Outlet = Callable[[Outgoing, bytes], tuple[Status, str]]


class Delivery(Struct, frozen=True):
    """One mail. `detail` is the file that was `written`, or why it was `refused`, and then `hint` says what to do.

    A dry run leaves it `waiting`.
    """

    kind: Kind
    team: str
    address: str
    subject: str
    status: Status
    detail: str = ""
    hint: str = ""


def deliver(
    workspace: Workspace,
    state: State,
    mails: Sequence[Outgoing],
    out: Path | None,
    dry_run: bool,
    password: Password,
    progress: Progress = no_progress,
) -> list[Delivery]:
    settings = settings_if_any(workspace) if out or dry_run else read_settings(settings_path(workspace))
    sender, wanted = sender_of(settings, state), any(mail.address for mail in mails)
    done: list[Delivery] = []
    with _outlet(None if dry_run or not wanted else settings, out, password) as outlet, _so_far(done):
        for mail in mails:
            progress(len(done), len(mails))
            key = mail_key(state, mail.issue, mail.steady_key or mail.key)
            message = compose(mail.content, workspace.clock(), key, sender, mail.address, draft=out is not None)
            try:
                status, detail = outlet(mail, message) if mail.address else ("no-address", "")
                hint = ""
            except Refused as error:
                status, detail, hint = "refused", error.message, error.hint
            if status in ("sent", "written") and not dry_run:
                _note(workspace, mail)
            done.append(Delivery(mail.kind, mail.team.name, mail.address, mail.content.subject, status, detail, hint))
    return done


def _note(workspace: Workspace, mail: Outgoing) -> None:
    entry = (f"sent/{mail.issue}", MailSent(mail.key, mail.address, workspace.clock()))
    workspace.retry_on_conflict(lambda listing: workspace.store.append([], listing, private=[entry]))


@contextmanager
def _so_far(done: list[Delivery]) -> Iterator[None]:
    try:
        yield
    except LedgerError as error:
        sent = sum(each.status == "sent" for each in done)
        raise LedgerError(
            error.message + (f", after sending {counted(sent, 'mail')}" if sent else ""), error.hint
        ) from error


@contextmanager
def _outlet(settings: Settings | None, out: Path | None, password: Password) -> Iterator[Outlet]:
    if out is not None:
        yield lambda mail, message: ("written", str(_write(out, mail, message)))
    elif settings is None:
        yield lambda mail, message: ("waiting", "")
    else:
        with open_outlet(settings.server("smtp"), settings.address, password) as send:
            yield lambda mail, message: _send(send, mail, message)


def _send(send: Callable[[str, bytes], None], mail: Outgoing, message: bytes) -> tuple[Status, str]:
    send(mail.address, message)
    return "sent", ""


def _write(folder: Path, mail: Outgoing, message: bytes) -> Path:
    """Writes a mail to a new file. It never overwrites one, which may not have been sent yet."""
    stem = f"issue-{mail.issue}-{mail.kind}-{mail.team.id[:40]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(p for n in count(1) if not (p := folder / f"{stem}{f'-{n}' if n > 1 else ''}.eml").exists())
        path.write_bytes(message)
    except OSError as error:
        raise LedgerError(
            f"cannot write to {folder}: {error.strerror}", "name a folder that you can write to"
        ) from error
    return path
