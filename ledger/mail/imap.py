"""Reading a mailbox. Each folder is opened read-only, so no mail is deleted, moved or marked as read."""

import imaplib
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from events import limits
from events.errors import LedgerError
from ledger.mail.answers import (
    is_temporary,
    needs_encryption,
    no_starttls,
    refused_login,
    said,
    takes_no_password,
    try_later,
)
from ledger.mail.connection import explained, plain_login, tls
from ledger.mail.folders import in_utf7, junk_folders, quoted
from ledger.mail.letter import HEADER_BYTES, Raw, instant, read_letter
from ledger.mail.providers import MICROSOFT, MICROSOFT_IMAP_HOSTS
from ledger.mail.settings import Password, Server

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NUMBERS_IN_A_REQUEST = 200
_LATER = "run the command again later; nothing has been passed over"


class Withheld(LedgerError):
    """The server is still there, but has refused one request."""


class Inbox:
    """An open IMAP folder: the one in the settings, or else the `junk` folder that the server spells so.

    A message keeps its number for as long as the `name`, which ends in its UIDVALIDITY, stays the same.
    """

    def __init__(self, client: imaplib.IMAP4, server: Server, junk: str = "") -> None:
        self._client, self._server, self.is_junk = client, server, bool(junk)
        folder = junk or server.folder
        with explained(server, imaplib.IMAP4.error):
            status, answer = client.select(quoted(junk or in_utf7(folder)), readonly=True)
        if status != "OK":
            words = said(answer[0])
            if is_temporary(words) and not junk:
                raise try_later(server, words)
            hint = "look there yourself for players' mail" if junk else "check the mail settings"
            raise Withheld(f'{server} cannot open the folder "{said(folder)}": {words}', hint)
        self.name = f"{server.user} {server.host} {folder} {said(client.response('UIDVALIDITY')[1][0])}"

    def junk_folders(self) -> list[str]:
        """The account's folders of junk, unless the settings name one as the place to look."""
        with explained(self._server, imaplib.IMAP4.error):
            found = junk_folders(self._accepted(*self._client.list()))
        return [each for each in found if each.lower() != in_utf7(self._server.folder).lower()]

    def open_junk(self, folder: str) -> "Inbox":
        """A connection has one folder open at a time, so this one can no longer be read."""
        return Inbox(self._client, self._server, folder)

    def label(self, number: int) -> str:
        return f"junk message {number}" if self.is_junk else f"message {number}"

    def numbers(self, after: int, since: datetime | None) -> list[int]:
        # The server compares days in a zone of its own.
        day = since and since - timedelta(days=1)
        recent = ["SINCE", f"{day.day}-{_MONTHS[day.month - 1]}-{day.year:04}"] if day else []
        # A range that ends in * always holds the last message.
        return sorted(number for number in self._search(f"{after + 1}:*", *recent) if number > after)

    def sent_by(self, numbers: Sequence[int], is_wanted: Callable[[str], bool]) -> list[int]:
        """Leaves out the messages of other senders, having fetched nothing of them but that header.

        One whose header the server does not give is left in.
        """
        senders: dict[int, str] = {}
        for start in range(0, len(numbers), _NUMBERS_IN_A_REQUEST):
            asked = ",".join(map(str, numbers[start : start + _NUMBERS_IN_A_REQUEST]))
            answer = self._ask("FETCH", asked, "(UID BODY.PEEK[HEADER.FIELDS (FROM)])")
            for item, rest in pairwise(answer):
                # The number may come before the header or after it.
                if isinstance(item, tuple) and (number := re.search(rb"\bUID (\d+)", item[0] + rest)):
                    senders[int(number[1])] = read_letter(Raw("", item[1])).envelope.sender
        return [number for number in numbers if number not in senders or is_wanted(senders[number])]

    def message(self, number: int) -> Raw | None:
        """Fetches a message, or None if it has since been deleted.

        Raises `Withheld` if the server cannot give this one.
        """
        facts = b" ".join(filter(None, self._ask("FETCH", str(number), "(INTERNALDATE RFC822.SIZE)")))
        size, date = re.search(rb"RFC822.SIZE (\d+)", facts), re.search(rb'INTERNALDATE " ?(\d+)-(\w+)-(.*?)"', facts)
        if size:
            is_cut = int(size[1]) > limits.MESSAGE_BYTES
            answer = self._ask("FETCH", str(number), f"(BODY.PEEK[]<0.{HEADER_BYTES}>)" if is_cut else "(BODY.PEEK[])")
            data = next((each[1] for each in answer if isinstance(each, tuple)), None)
            # imaplib's own reading of this time goes through the local zone, which is wrong as the clocks change.
            arrived = instant(b" ".join(date.groups()).decode()) if date else None
            if data is not None and (data or int(size[1]) == 0):
                return Raw(self.label(number), data, arrived, is_cut)
        if number in self._search(str(number)):
            raise Withheld(
                f"{self._server} lists it, but gave none of its text",
                "run the command again later; if it never comes, read it in your mail program and move it elsewhere",
            )
        return None

    def _search(self, *criteria: str) -> list[int]:
        return [int(number) for line in self._ask("SEARCH", "UID", *criteria) if line for number in line.split()]

    def _ask(self, command: str, *arguments: str) -> list[Any]:
        with explained(self._server, imaplib.IMAP4.error):
            return self._accepted(*self._client.uid(command, *arguments))

    def _accepted(self, status: str, answer: Sequence[Any]) -> list[Any]:
        if status != "OK":
            raise Withheld(f"{self._server} answers: {said(answer[0])}", _LATER)
        return list(answer)


@contextmanager
def open_inbox(server: Server, password: Password) -> Iterator[Inbox]:
    if server.host.rstrip(".") in MICROSOFT_IMAP_HOSTS:
        raise takes_no_password(server, f"{MICROSOFT} allow only OAuth")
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
        yield Inbox(client, server)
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
    offered = client.capabilities
    if "LOGINDISABLED" in offered and "AUTH=PLAIN" not in offered:
        refusal = needs_encryption if server.security == "none" and "STARTTLS" in offered else takes_no_password
        raise refusal(server, "it says LOGINDISABLED, so yours was not sent")
    try:
        if "AUTH=PLAIN" in offered or not (password.isascii() and password.isprintable()):
            client.authenticate("PLAIN", lambda _: plain_login(server, password))
        else:
            client.login(quoted(server.user), password)
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error as error:
        raise refused_login(server, said(error)) from error
