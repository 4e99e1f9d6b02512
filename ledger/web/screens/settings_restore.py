"""Putting a backup back. It works when the ledger is damaged or gone, so it needs none."""

from contextlib import suppress
from pathlib import Path

from flask import abort, render_template, request

from ledger import Campaign, LedgerError
from ledger.web import jobs
from ledger.web.acting import blaming
from ledger.web.context import about, desk, give_back
from ledger.web.hints import in_a_browser
from ledger.web.places import Places
from ledger.web.screen import Screen

screen = Screen("settings_restore", needs_ledger=False)

_MOST_OFFERED = 20


def _present_point() -> str | None:
    """None if there is no ledger that can be read."""
    with suppress(LedgerError):
        if about().is_export:
            abort(404)
        return str(about().point)
    return None


def _places() -> Places:
    return Places(Path(desk().key or Path(desk().ledger).with_suffix(".key")))


@screen.get("/restore")
def page() -> str:
    _present_point()
    backups: list[Path] = []
    with suppress(OSError):
        ledgers = _places().folder("backups").glob("*/*.db")
        backups = [each.parent for each in sorted(ledgers, key=lambda each: each.stat().st_mtime, reverse=True)]
    return render_template("settings_restore.html", backups=backups[:_MOST_OFFERED], is_hosted=desk().is_hosted)


@screen.action("/restore", needs_point=False)
def restore() -> str:
    """It records no decision, and yet must not take away any that the form's page had not seen."""
    if desk().is_hosted:
        abort(404)
    owner, point, places = desk(), _present_point(), _places()
    if point and point != request.form.get("point"):
        raise LedgerError("the campaign has moved on since that page was drawn", "if you still mean it, press again")
    with blaming("other"):
        if not (field := next((name for name in ("other", "backup") if request.form.get(name, "").strip()), "")):
            raise LedgerError("no backup is chosen", "give the folder that holds one")
        folder = places.named_in(field)

    def work(job: jobs.Job) -> None:
        with owner.shut("a backup is being put back"):
            done = Campaign.restore(folder, owner.ledger, key=owner.key, clock=owner.clock, progress=job.progress)
        places.note(fetched="", site_of="")
        job.reply.said.append(f"The backup is checked and back in place, with issue {done.issue} open")
        if done.kept:
            job.reply.said.append(f"What it replaced is kept in {done.kept}. To go back, restore that folder")
        job.reply.warnings += map(in_a_browser, done.warnings)
        job.then = "/"

    give_back(None)
    return jobs.start_without_campaign("Checking the backup", work)
