"""Reading a mailbox. It is opened read-only, so no mail is deleted, moved or marked as read."""

import imaplib
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

from events import limits
from events.errors import LedgerError
from ledger.mail.connection import explained, no_starttls, plain_login, said, tls, wrong_password
from ledger.mail.letter import HEADER_BYTES, Raw, instant
from ledger.mail.settings import Password, Server

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Inbox:
    """An open IMAP folder.

    A message keeps its number for as long as the `name`, which ends in its UIDVALIDITY, stays the same.
    """

    def __init__(self, client: imaplib.IMAP4, server: Server) -> None:
        self._client, self._server = client, server
        status, answer = client.select(_quoted(_in_utf7(server.folder)), readonly=True)
        if status != "OK":
            raise LedgerError(
                f'{server} cannot open the folder "{server.folder}": {said(answer[0])}', "check the mail settings"
            )
        self.name = f"{server.user} {server.host} {server.folder} {said(client.response('UIDVALIDITY')[1][0])}"

    def numbers(self, after: int, since: datetime | None) -> list[int]:
        # The server compares days in a zone of its own.
        day = since and since - timedelta(days=1)
        recent = ["SINCE", f"{day.day}-{_MONTHS[day.month - 1]}-{day.year:04}"] if day else []
        found = self._ask("SEARCH", "UID", f"{after + 1}:*", *recent)
        # A range that ends in * always holds the last message.
        return sorted(number for line in found if line for number in map(int, line.split()) if number > after)

    def message(self, number: int) -> Raw | None:
        """Fetches a message, or None if it has since been deleted.

        Raises `Withheld` if the server cannot give this one.
        """
        facts = b" ".join(filter(None, self._ask("FETCH", str(number), "(INTERNALDATE RFC822.SIZE)")))
        size, date = re.search(rb"RFC822.SIZE (\d+)", facts), re.search(rb'INTERNALDATE " ?(\d+)-(\w+)-(.*?)"', facts)
        if not size:
            return None
        is_cut = int(size[1]) > limits.MESSAGE_BYTES
        answer = self._ask("FETCH", str(number), f"(BODY.PEEK[]<0.{HEADER_BYTES}>)" if is_cut else "(BODY.PEEK[])")
        data = next((each[1] for each in answer if isinstance(each, tuple)), b"")
        # imaplib's own reading of this time goes through the local zone, which is wrong as the clocks change.
        arrived = instant(b" ".join(date.groups()).decode()) if date else None
        return Raw(f"message {number}", data, arrived, is_cut)

    def _ask(self, command: str, *arguments: str) -> list[Any]:
        with explained(self._server, imaplib.IMAP4.error):
            status, answer = self._client.uid(command, *arguments)
        if status != "OK":
            raise Withheld(f"{self._server} answers: {said(answer[0])}", "the next fetch will try again")
        return list(answer)


class Withheld(LedgerError):
    """The server is still there, but has refused one request."""


@contextmanager
def open_inbox(server: Server, password: Password) -> Iterator[Inbox]:
    # Asked for first, since a server does not wait long for a login.
    secret = password(server)
    with explained(server, imaplib.IMAP4.error, connecting=True):
        client = (
            imaplib.IMAP4_SSL(server.host, server.port, ssl_context=tls(server), timeout=server.timeout)
            if server.security == "tls"
            else imaplib.IMAP4(server.host, server.port, server.timeout)
        )
    try:
        with explained(server, imaplib.IMAP4.error, connecting=True):
            _log_in(client, server, secret)
            inbox = Inbox(client, server)
        yield inbox
        with suppress(OSError, imaplib.IMAP4.error):
            client.logout()
    finally:
        with suppress(OSError):
            client.shutdown()


def _log_in(client: imaplib.IMAP4, server: Server, password: str) -> None:
    if server.security == "starttls":
        if "STARTTLS" not in client.capabilities:
            raise no_starttls(server)
        client.starttls(tls(server))
    try:
        if "AUTH=PLAIN" in client.capabilities or not (password.isascii() and password.isprintable()):
            client.authenticate("PLAIN", lambda _: plain_login(server, password))
        else:
            client.login(_quoted(server.user), password)
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error as error:
        raise wrong_password(server, error) from error


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _in_utf7(folder: str) -> str:
    """IMAP's own spelling of a folder's name (RFC 3501, 5.1.3)."""

    def shifted(found: re.Match[str]) -> str:
        return f"&{b64encode(found[0].encode('utf-16-be'), b'+,').decode().rstrip('=')}-"

    return re.sub(r"[^ -~]+", shifted, folder.replace("&", "&-"))
