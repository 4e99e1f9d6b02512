"""What IMAP and SMTP have in common: TLS, and saying why a connection failed."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTPResponseException

from events.errors import LedgerError
from ledger.mail.answers import is_temporary, said, try_later
from ledger.mail.settings import Server

_AGAIN = "run the command again: it goes on where it stopped"
_CHECK = "check its host, port and security in the mail settings, and that you are online"
_OWN_SERVER = "for a server of your own, name its certificate in the mail settings"
# OpenSSL's reasons for not trusting a certificate.
_OUT_OF_DATE, _SIGNED_BY_ITSELF, _FOR_ANOTHER_HOST = (9, 10), 18, (62, 64)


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


@contextmanager
def explained(server: Server, *faults: type[Exception], connecting: bool = False) -> Iterator[None]:
    failures: tuple[type[Exception], ...] = (OSError, UnicodeError, *faults)
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise LedgerError(
            f"the certificate of {server} is not trusted: {error.verify_message}",
            _trust_hint(server, error.verify_code),
        ) from error
    except socket.gaierror as error:
        raise LedgerError(f"cannot find {server}", _CHECK) from error
    except failures as error:
        hint, words = _CHECK if connecting else _AGAIN, said(error)
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            raise LedgerError(f"{server} did not answer within {server.timeout} s", hint) from error
        if is_temporary(words):
            raise try_later(server, words) from error
        if isinstance(error, SMTPResponseException) and error.smtp_code >= 500:
            raise LedgerError(
                f"{server} turns you away: {words}", "ask the provider, or try another network"
            ) from error
        what = "cannot connect to" if connecting else "lost the connection to"
        raise LedgerError(f"{what} {server}: {words}", hint) from error


def _trust_hint(server: Server, reason: int) -> str:
    if reason in _FOR_ANOTHER_HOST:
        return "check the host's name in the mail settings"
    if reason in _OUT_OF_DATE:
        return "check this computer's date; if that is right, the provider must renew the certificate"
    if server.certificates:
        return f"{server.certificates} does not vouch for it; name another file, or none, in the mail settings"
    if reason == _SIGNED_BY_ITSELF:
        return _OWN_SERVER
    return (
        "this computer lacks the root certificate that vouches for it. On a Mac with Python from python.org, open"
        f' "Install Certificates.command" in Python\'s folder under Applications; {_OWN_SERVER}'
    )
