"""Setting up the mailbox, and testing it."""

from typing import Any

from flask import request

from ledger import Campaign, LedgerError
from ledger.web.acting import blaming, say, whole_number
from ledger.web.context import campaign, desk
from ledger.web.jobs import Job
from ledger.web.mailing import AskForPassword, mail_job, mailbox
from ledger.web.screen import Screen

screen = Screen("settings_mailbox")


@screen.action("/settings/mailbox", needs_point=False)
def save() -> str:
    before = mailbox()[0]
    try:
        saved = campaign().mail.configure(_values())
    except LedgerError as error:
        if not error.faults:
            raise
        with blaming(error.faults[0].field):
            raise LedgerError(error.faults[0].message, error.faults[0].hint) from error
    # A password is for the servers that it was typed for.
    if saved != before:
        desk().mail_password = None
    if "test" not in request.form:
        say(f"The mailbox is saved, in {saved.path}")
        return "/settings"

    def work(opened: Campaign, job: Job, password: AskForPassword) -> None:
        job.reply.said.append("The mailbox is saved")
        job.reply.said.append(f"It works: {' and '.join(opened.mail.test(password=password))} let you in")

    return mail_job("Testing the mailbox", work)


def _values() -> dict[str, Any]:
    known = {each.id: each.servers for each in campaign().mail.providers()}.get(request.form.get("provider", ""))
    values: dict[str, Any] = {key: _text(key) for key in ("address", "name", "certificates")}
    values["timeout"] = whole_number("timeout") if _text("timeout") else None
    for service in ("imap", "smtp"):
        server = known[service] if known else _own_server(service)
        folder = {"folder": _text("imap.folder")} if service == "imap" else {}
        values[service] = {**server, **folder, "user": _text(f"{service}.user")} if server["host"] else None
    if not values["imap"] and not values["smtp"]:
        with blaming("provider"):
            raise LedgerError("no server is named", "choose your provider, or give its servers")
    return values


def _own_server(service: str) -> dict[str, Any]:
    port = whole_number(f"{service}.port") if _text(f"{service}.port") else None
    return {"host": _text(f"{service}.host"), "port": port, "security": _text(f"{service}.security")}


def _text(name: str) -> str | None:
    return request.form.get(name, "").strip() or None
