"""Fetching and sending the mail, and for a referee with no mailbox, the mails to send by hand."""

from email import message_from_bytes, policy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import render_template, request

from ledger import Campaign
from ledger.web.acting import blaming, reply
from ledger.web.context import about, campaign, desk
from ledger.web.jobs import Job
from ledger.web.mailing import AskForPassword, mail_job, tell_arrivals, tell_deliveries
from ledger.web.places import Places, new_folder_in
from ledger.web.screen import Screen
from ledger.web.steps import note_refusals

screen = Screen("issue_mail")


@screen.action("/mail/fetch")
def fetch() -> str:
    began = desk().clock()

    def work(opened: Campaign, job: Job, password: AskForPassword) -> None:
        tell_arrivals(job.reply, opened.mail.fetch(password=password, progress=job.progress))
        Places(opened).note(fetched=began.isoformat())

    return mail_job("Fetching the mail", work)


@screen.action("/mail/send")
def send() -> str:
    revised = "revised" in request.form

    def work(opened: Campaign, job: Job, password: AskForPassword) -> None:
        mails = opened.mail.send(revised=revised, password=password, progress=job.progress)
        tell_deliveries(job.reply, mails)
        note_refusals(opened, mails)
        job.then = "/"

    return mail_job("Sending the mail", work)


@screen.action("/mail/remind")
def remind() -> str:
    def work(opened: Campaign, job: Job, password: AskForPassword) -> None:
        tell_deliveries(job.reply, opened.mail.remind(password=password))

    return mail_job("Sending reminders", work)


@screen.get("/mail")
def by_hand() -> str:
    with TemporaryDirectory(prefix="campaign-mail-") as folder:
        mails = [(each, _text_of(each.detail) if each.address else "") for each in _write(Path(folder), dry_run=True)]
    return render_template("issue_mail.html", mails=mails, outbox=Places(campaign()).folder("outbox"))


@screen.action("/mail/write")
def write() -> str:
    """Each batch has a folder of its own, so that none is mixed with mails that have gone already."""
    places = Places(campaign())
    with blaming("outbox"):
        folder = places.chosen("outbox")
        batch = new_folder_in(folder, desk().clock(), about().issue)
        tell_deliveries(reply(), _write(batch, dry_run=False), batch)
    places.remember("outbox", folder)
    return "/"


def _write(folder: Path, dry_run: bool) -> list[Any]:
    if "reminders" in request.values:
        return campaign().mail.remind(out=folder, dry_run=dry_run)
    return campaign().mail.send(out=folder, dry_run=dry_run, revised="revised" in request.values)


def _text_of(file: str) -> str:
    body = message_from_bytes(Path(file).read_bytes(), policy=policy.default).get_body(("plain",))
    return str(body.get_content()) if body else ""
