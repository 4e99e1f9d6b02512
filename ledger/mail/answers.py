"""What a server's refusal means. Each error keeps the server's own words, and its hint blames the right thing."""

import re
from smtplib import SMTPResponseException

from events.errors import FaultAt, LedgerError
from ledger.files.escapes import visible
from ledger.mail.providers import WITHOUT_A_PASSWORD, provider_at
from ledger.mail.settings import Server
from projections.words import one_line

USE_STARTTLS = 'try security = "starttls"'
_LONGEST_ANSWER = 600
# SMTP's replies from 400 to 499, IMAP's codes of RFC 5530, and the words of servers that give neither.
_TEMPORARY = re.compile(
    r"^4\d\d |\[(?:UNAVAILABLE|INUSE|LIMIT|SERVERBUG|THROTTLED|OVERQUOTA)\]"
    r"|^(?!5\d\d |.*\[AUTHENTICATIONFAILED\]).*(?:try again later|too many (?:\w+ )?connections)",
    re.IGNORECASE,
)
_NO_PASSWORDS = re.compile(r"basic ?auth(?:entication is disabled|blocked)|SmtpClientAuthentication is disabled", re.I)
_UNENCRYPTED = re.compile(r"^538 |^530 .*TLS|\[PRIVACYREQUIRED\]", re.IGNORECASE)
_ABOUT_THE_ACCOUNT = re.compile(r"^(?!535 )5\d\d |\[(?:ALERT|WEBALERT|CONTACTADMIN|AUTHORIZATIONFAILED)\b", re.I)
_ABOUT_THE_PASSWORD = re.compile(r"password|credentials|authentication failed", re.IGNORECASE)


def said(answer: object) -> str:
    """A server's answer on one line, with its code."""
    if isinstance(answer, SMTPResponseException):
        return f"{answer.smtp_code} {said(answer.smtp_error)}"
    if isinstance(answer, Exception) and answer.args:
        answer = answer.args[-1]
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
    return visible(one_line(text)[:_LONGEST_ANSWER])


def is_temporary(words: str) -> bool:
    return bool(_TEMPORARY.search(words))


def try_later(server: Server, words: str) -> LedgerError:
    return LedgerError(
        f"{server} asks you to try later: {words}", "change nothing; wait a while, then run the command again"
    )


def takes_no_password(server: Server, evidence: str) -> LedgerError:
    return LedgerError(f"{server} takes no password, not even an app password: {evidence}", WITHOUT_A_PASSWORD)


def no_starttls(server: Server) -> LedgerError:
    return LedgerError(f"{server} does not offer STARTTLS, so nothing was sent", 'try security = "tls"')


def needs_encryption(server: Server, words: str) -> LedgerError:
    return LedgerError(f"{server} wants an encrypted connection: {words}", USE_STARTTLS)


def refused_login(server: Server, words: str) -> LedgerError:
    """Only if the password itself is refused has the error a fault, whose field is `password`."""
    if is_temporary(words):
        return try_later(server, words)
    if _NO_PASSWORDS.search(words):
        return takes_no_password(server, words)
    if _UNENCRYPTED.search(words):
        return needs_encryption(server, words)
    if _ABOUT_THE_ACCOUNT.search(words) and not _ABOUT_THE_PASSWORD.search(words):
        return LedgerError(
            f"{server} will not let {server.user} in: {words}",
            "sign in on the provider's own site, and see what it wants of the account",
        )
    error = LedgerError(f"{server} refused the password for {server.user}: {words}", _password_hint(server, words))
    error.faults = [FaultAt("password", error.message, error.hint)]
    return error


def _password_hint(server: Server, words: str) -> str:
    if "[EXPIRED]" in words.upper():
        return "it has expired; make a new one on the provider's own site"
    if provider := provider_at(server.host):
        return f"check the user; {provider.name} does not take your usual password, so {provider.advice}"
    return "check the user and the password; many providers want an app password, not your usual one"
