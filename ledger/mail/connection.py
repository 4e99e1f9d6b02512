"""What IMAP and SMTP have in common: TLS, and saying why a server failed."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from events.errors import LedgerError
from ledger.mail.settings import Server
from projections.words import one_line

_AGAIN = "run the command again: it goes on where it stopped"
_CHECK = "check its host, port and security in the mail settings, and that you are online"


def tls(server: Server) -> ssl.SSLContext:
    """A TLS context that checks the server's certificate.

    imaplib and smtplib check no certificate unless they are handed a context.
    """
    try:
        return ssl.create_default_context(cafile=server.certificates)
    except OSError as error:
        raise LedgerError(f"{server.certificates} holds no certificate", "give one in PEM form") from error


def plain_login(server: Server, password: str) -> bytes:
    """The login for SASL PLAIN, which unlike the libraries' own logins allows letters outside ASCII."""
    return f"\0{server.user}\0{password}".encode(errors="surrogateescape")


def wrong_password(server: Server, answer: object) -> LedgerError:
    return LedgerError(
        f"{server} refused the password for {server.user}: {said(answer)}",
        "check the user and the password; many providers want an app password, not your usual one",
    )


def no_starttls(server: Server) -> LedgerError:
    return LedgerError(f"{server} does not offer STARTTLS, so nothing was sent", 'try security = "tls"')


def said(answer: object) -> str:
    if isinstance(answer, Exception) and answer.args:
        answer = answer.args[-1]
    return one_line(answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer))[:200]


@contextmanager
def explained(server: Server, *faults: type[Exception], connecting: bool = False) -> Iterator[None]:
    failures: tuple[type[Exception], ...] = (OSError, UnicodeError, *faults)
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise LedgerError(
            f"the certificate of {server} is not trusted: {error.verify_message}",
            "check the host's name; for a server of your own, name its certificate in the mail settings",
        ) from error
    except socket.gaierror as error:
        raise LedgerError(f"cannot find {server}", _CHECK) from error
    except failures as error:
        hint = _CHECK if connecting else _AGAIN
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            raise LedgerError(f"{server} did not answer within {server.timeout} s", hint) from error
        what = "cannot connect to" if connecting else "lost the connection to"
        raise LedgerError(f"{what} {server}: {said(error)}", hint) from error
