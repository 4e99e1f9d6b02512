"""What the screens that deal with mail share: the password, and saying what became of each message."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from flask import request

from ledger import Campaign, LedgerError
from ledger.web import jobs
from ledger.web.acting import Reply
from ledger.web.context import campaign, desk
from ledger.web.hints import in_a_browser
from ledger.web.words import counted

AskForPassword = Callable[[str], str]
_HINTS = {
    "run the command again": "try again",
    "with campaign team show NAME --private": "on the page Teams",
    "in the mail settings": "on the page Settings",
    "check the mail settings": "check it on the page Settings",
    'try security = "tls"': "on the page Settings, set its security to TLS",
    'try security = "starttls"': "on the page Settings, set its security to STARTTLS",
}


def mailbox() -> tuple[Any, LedgerError | None]:
    """The mailbox if there is one, and what is wrong with its settings if they cannot be read."""
    try:
        return campaign().mail.settings(), None
    except LedgerError as error:
        return None, error


def wants_password(box: Any) -> bool:
    return bool(box) and not box.has_password and desk().mail_password is None


def mail_job(title: str, work: Callable[[Campaign, jobs.Job, AskForPassword], None]) -> str:
    """A job that may log in. It keeps the form's password for the next one, unless a server refuses it."""
    owner = desk()
    owner.mail_password = request.form.get("password") or owner.mail_password

    def password(_prompt: str) -> str:
        if owner.mail_password is None:
            raise LedgerError("the mailbox needs its password", "type it beside the button")
        return owner.mail_password

    def logged_in(opened: Campaign, job: jobs.Job) -> None:
        try:
            work(opened, job, password)
        except LedgerError as error:
            if any(each.field == "password" for each in error.faults):
                owner.mail_password = None
            raise LedgerError(in_a_browser(error.message), _at_the_desk(error.hint)) from error

    return jobs.start(title, logged_in)


def _at_the_desk(hint: str) -> str:
    for written, plain in _HINTS.items():
        hint = hint.replace(written, plain)
    return hint


def tell_arrivals(reply: Reply, results: Sequence[Any]) -> None:
    """`results` are what `mail.fetch` and `orders.submit` return."""
    receipts = [each for each in results if hasattr(each, "timing")]
    taken = [each.team for each in receipts if not each.duplicate and each.timing != "late"]
    if taken:
        reply.said.append(f"Recorded orders from {', '.join(dict.fromkeys(taken))}")
    for each in receipts:
        if each.duplicate:
            reply.said.append(f"{each.team} had already sent that message, so it adds nothing")
        elif each.timing == "late":
            reply.warnings.append(f"the orders from {each.team} came after the deadline, and do not count")
        reply.warnings += map(in_a_browser, each.warnings)
    for each in (each for each in results if not hasattr(each, "timing")):
        name = f'"{each.subject}" from {each.sender}' if each.sender else each.file
        if each.status == "unavailable":
            reply.warnings.append(f"{name} could not be read, since {each.reason} ({_at_the_desk(each.hint)})")
        else:
            reply.said.append(
                f"{'Held for you' if each.status == 'held' else 'Set aside'}: {name}, since {each.reason}"
            )
    if not results:
        reply.said.append("No new mail has come")


def tell_deliveries(reply: Reply, mails: Sequence[Any], folder: object = None) -> None:
    if gone := Counter(each.kind for each in mails if each.status in ("sent", "written")):
        what = " and ".join(counted(number, kind) for kind, number in gone.items())
        by_hand = f"Wrote {what} to {folder}. Open and send each file that you have not copied: they now count as sent"
        reply.said.append(by_hand if folder else f"Sent {what}")
    reply.warnings += dict.fromkeys(_undelivered(mails))
    if not mails:
        reply.said.append("There was nothing to send. Nobody gets the same mail twice, or two reminders in a day")


def _undelivered(mails: Sequence[Any]) -> Iterator[str]:
    for each in mails:
        if each.status == "no-address":
            yield f"{each.team} has no mail address; give it one on the page Teams"
        elif each.status == "refused":
            yield f"the mail to {each.address}, of {each.team}, did not go: {each.detail} ({_at_the_desk(each.hint)})"
