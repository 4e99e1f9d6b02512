"""Handing mail to a server, one recipient at a time."""

import re
import smtplib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Literal

from events.errors import LedgerError
from ledger.mail.answers import (
    USE_STARTTLS,
    is_temporary,
    no_starttls,
    refused_login,
    said,
    takes_no_password,
    try_later,
)
from ledger.mail.connection import explained, plain_login, tls
from ledger.mail.settings import Password, Server

Stage = Literal["sender", "recipient", "text"]
_LOGGED_IN, _GO_ON, _CLOSING, _UNKNOWN_METHOD, _LOGIN_NEEDED, _TOO_LARGE = 235, 334, 421, 504, 530, 552
_METHODS = ("PLAIN", "LOGIN", "CRAM-MD5")
_SENDING_LIMIT = re.compile(r"^\d+ 5\.4\.5 |daily [\w ]*(?:limit|quota)|(?:sending|submission) ?(?:limit|quota)", re.I)
# Some servers object to the sender only once they have the recipient, or the whole mail.
_ABOUT_THE_SENDER = re.compile(r"^\d+ 5\.1\.[78] |sender address|from address|SendAsDenied", re.IGNORECASE)
_AGAIN = "it is tried again next time"
_CHECK_THE_ADDRESS = f"check the address with campaign team show NAME --private; {_AGAIN}"


class Refused(LedgerError):
    """One mail cannot go, though others may."""


@contextmanager
def open_outlet(server: Server, sender: str, password: Password) -> Iterator[Callable[[str, bytes], None]]:
    """Connects to the server, and gives a function that sends one message to one address."""
    with explained(server, connecting=True):
        # By default the greeting looks up this machine's name, and gives it away.
        client = (
            smtplib.SMTP_SSL(server.host, server.port, "[127.0.0.1]", timeout=server.timeout, context=tls(server))
            if server.security == "tls"
            else smtplib.SMTP(server.host, server.port, "[127.0.0.1]", server.timeout)
        )
    with closing(client):
        with explained(server, connecting=True):
            _greet(client, server)
            if client.has_extn("auth"):
                _log_in(client, server, password)
        yield partial(_send, client, server, sender)
        with suppress(OSError):
            client.quit()


def _greet(client: smtplib.SMTP, server: Server) -> None:
    client.ehlo_or_helo_if_needed()
    if server.security == "starttls":
        if not client.has_extn("starttls"):
            raise no_starttls(server)
        client.starttls(context=tls(server))
        client.ehlo_or_helo_if_needed()


def _log_in(client: smtplib.SMTP, server: Server, password: Password) -> None:
    """Logs in once. smtplib would try a refused password by every method, and keep only the last answer."""
    offered = client.esmtp_features["auth"].upper().split()
    if not (methods := [each for each in _METHODS if each in offered]):
        raise takes_no_password(server, f"it offers only {said(', '.join(offered))}")
    secret = password(server)
    for method in methods:
        code, answer = _authenticate(client, server, method, secret)
        if code != _UNKNOWN_METHOD:
            break
    if code != _LOGGED_IN:
        raise refused_login(server, f"{code} {said(answer)}")


def _authenticate(client: smtplib.SMTP, server: Server, method: str, password: str) -> tuple[int, bytes]:
    if method == "CRAM-MD5":
        client.user, client.password = server.user, password
        try:
            return client.auth(method, client.auth_cram_md5)
        except smtplib.SMTPAuthenticationError as error:
            return error.smtp_code, said(error.smtp_error).encode()
    login = plain_login(server, password)
    if method == "PLAIN":
        reply, lines = client.docmd("AUTH", f"PLAIN {b64encode(login).decode()}"), [login]
    else:
        reply, lines = client.docmd("AUTH", "LOGIN"), login.split(b"\0", 2)[1:]
    for line in lines:
        if reply[0] == _GO_ON:
            reply = client.docmd(b64encode(line).decode())
    return reply


def _send(client: smtplib.SMTP, server: Server, sender: str, address: str, message: bytes) -> None:
    if not address.isascii() and not client.has_extn("smtputf8"):
        raise Refused("the server takes only addresses in ASCII", "ask the player for such an address")
    with explained(server):
        try:
            client.sendmail(sender, [address], message, [] if address.isascii() else ["SMTPUTF8"])
        except smtplib.SMTPSenderRefused as error:
            raise _refusal(server, sender, "sender", error.smtp_code, error.smtp_error) from error
        except smtplib.SMTPRecipientsRefused as error:
            raise _refusal(server, sender, "recipient", *error.recipients[address]) from error
        except smtplib.SMTPDataError as error:
            # If DATA itself is refused, smtplib leaves the mail half begun, and the next one would be refused too.
            with suppress(OSError):
                client.rset()
            raise _refusal(server, sender, "text", error.smtp_code, error.smtp_error) from error


def _refusal(server: Server, sender: str, stage: Stage, code: int, answer: bytes | str) -> LedgerError:
    """A `Refused` if the other mails may still go, and any other error if they should not be tried."""
    words = f"{code} {said(answer)}"
    if _SENDING_LIMIT.search(words):
        return LedgerError(
            f"{server} says that {sender} has reached its limit for sending: {words}",
            "wait a day, then run the command again: it sends only what has not gone",
        )
    if is_temporary(words):
        if code == _CLOSING or stage == "sender":
            return try_later(server, words)
        return Refused(words, f"the server asks you to try later, so change nothing; {_AGAIN}")
    if code == _LOGIN_NEEDED:
        return LedgerError(f"{server} takes no mail from {sender}: {words}", USE_STARTTLS)
    if (stage == "sender" and code != _TOO_LARGE) or _ABOUT_THE_SENDER.search(words):
        return LedgerError(f"{server} takes no mail from {sender}: {words}", "check the address in the mail settings")
    return Refused(words, _hint(stage, words))


def _hint(stage: Stage, words: str) -> str:
    """Goes by the status code of RFC 3463, where the server gives one."""
    status = words.split(" ")[1]
    if status == "5.2.2":
        return f"that mailbox is full, so tell the player; {_AGAIN}"
    if status.startswith("5.1.") or (stage == "recipient" and not status.startswith("5.7.")):
        return _CHECK_THE_ADDRESS
    return f"the server's own rules forbid this mail, though the address may be right; {_AGAIN}"
