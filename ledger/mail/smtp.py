"""Handing mail to a server, one recipient at a time."""

import smtplib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from events.errors import LedgerError
from ledger.mail.connection import explained, no_starttls, plain_login, said, tls, wrong_password
from ledger.mail.settings import Password, Server

_CLOSING, _LOGGED_IN, _LOGIN_NEEDED = 421, 235, 530


class Refused(LedgerError):
    """One mail cannot go, though others may."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "check the address with campaign team show NAME --private; it is tried again next time")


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
                _log_in(client, server, password(server))
        yield partial(_send, client, server, sender)
        with suppress(OSError):
            client.quit()


def _greet(client: smtplib.SMTP, server: Server) -> None:
    client.ehlo_or_helo_if_needed()
    if server.security == "starttls":
        if not client.has_extn("starttls"):
            raise no_starttls(server)
        client.starttls(context=tls(server))
        client.ehlo()


def _log_in(client: smtplib.SMTP, server: Server, password: str) -> None:
    try:
        if (server.user + password).isascii():
            client.login(server.user, password)
            return
        code, answer = client.docmd("AUTH", f"PLAIN {b64encode(plain_login(server, password)).decode()}")
    except smtplib.SMTPAuthenticationError as error:
        raise wrong_password(server, error) from error
    if code != _LOGGED_IN:
        raise wrong_password(server, answer)


def _send(client: smtplib.SMTP, server: Server, sender: str, address: str, message: bytes) -> None:
    if not address.isascii() and not client.has_extn("smtputf8"):
        raise Refused("the server takes only addresses in ASCII")
    with explained(server):
        try:
            client.sendmail(sender, [address], message, [] if address.isascii() else ["SMTPUTF8"])
            return
        except smtplib.SMTPRecipientsRefused as error:
            code, answer = error.recipients[address][0], said(error.recipients[address][1])
        except smtplib.SMTPDataError as error:
            code, answer = error.smtp_code, said(error)
        except smtplib.SMTPSenderRefused as error:
            code, answer = error.smtp_code, said(error)
            if code not in (_CLOSING, 552):
                hint = 'try security = "starttls"' if code == _LOGIN_NEEDED else "check the address in the settings"
                raise LedgerError(f"{server} takes no mail from {sender}: {code} {answer}", hint) from error
        if code == _CLOSING:
            raise ConnectionError(answer)
    raise Refused(f"{code} {answer}")
