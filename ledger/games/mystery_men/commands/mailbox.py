"""`campaign.mail.providers`, `settings`, `configure` and `test`: the referee's mailbox."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from events.errors import LedgerError
from ledger.files.forms import plain_form
from ledger.mail.imap import open_inbox
from ledger.mail.providers import Provider, providers
from ledger.mail.settings import (
    PASSWORD_VARIABLE,
    SMTP_PASSWORD_VARIABLE,
    Password,
    Server,
    Settings,
    read_settings,
    settings_from,
)
from ledger.mail.settings_data import as_data, as_file
from ledger.mail.smtp import open_outlet
from ledger.publish.mailing import settings_if_any, settings_path
from ledger.store.files import replacing
from ledger.transactions.workspace import CommandGroup

# The password itself, or a function that is given a prompt and asks for it.
Secret = str | Callable[[str], str] | None


class Mailbox(Struct, frozen=True):
    """`values` has the keys of the file at `path`. `has_password` says that the environment holds one."""

    path: Path
    values: dict[str, Any]
    has_password: bool


class MailSetup(CommandGroup):
    def providers(self) -> list[Provider]:
        """The common mail providers: their servers, and what each wants for a password."""
        return providers()

    def settings(self) -> Mailbox | None:
        """The mailbox, if one is set up."""
        settings = settings_if_any(self._workspace)
        return _mailbox(settings) if settings else None

    def configure(self, values: Mapping[str, object]) -> Mailbox:
        """Replaces the settings' file. `values` has its keys, which never include a password."""
        self._workspace.require_ledger()
        settings = settings_from(plain_form(values, "the mailbox"), settings_path(self._workspace))
        with replacing(settings.path) as draft:
            draft.write_text(as_file(settings), encoding="utf-8")
        return _mailbox(settings)

    def test(self, *, password: Secret = None) -> list[str]:
        """Logs in to each server, and names those that it tried. No mail is read or sent."""
        settings = read_settings(settings_path(self._workspace))
        if not settings.servers:
            raise LedgerError(f"{settings.path} names no server", "give the hosts of the IMAP and SMTP servers")
        for server in settings.servers.values():
            ask = password_from(password)
            with open_inbox(server, ask) if server.service == "imap" else open_outlet(server, settings.address, ask):
                pass
        return list(map(str, settings.servers.values()))


def _mailbox(settings: Settings) -> Mailbox:
    return Mailbox(settings.path, as_data(settings), bool(os.environ.get(PASSWORD_VARIABLE)))


def password_from(given: Secret) -> Password:
    def password(server: Server) -> str:
        if isinstance(given, str):
            return given
        own = os.environ.get(SMTP_PASSWORD_VARIABLE) if server.service == "smtp" else None
        if found := own or os.environ.get(PASSWORD_VARIABLE):
            return found
        if given is None:
            raise LedgerError(f"{server} needs a password", f"set {PASSWORD_VARIABLE}, or run this at a terminal")
        return given(f"Password for {server.user} at {server.host}")

    return password
