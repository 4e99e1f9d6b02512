"""Which timeline a page looks at, and answers that take a while to work out."""

from collections.abc import Callable
from typing import Any

from flask import current_app, request
from werkzeug.datastructures import MultiDict

from ledger import Campaign, LedgerError
from ledger.web import jobs
from ledger.web.context import about, campaign
from ledger.web.desk import Shelf


def timeline() -> str | None:
    """The one that the request names. None is canon, whichever that is by the time a link is followed."""
    name = request.values.get("timeline")
    return None if name in ("", about().timeline) else name


def branches() -> list[Any]:
    """The timelines that can be read. An export names the referee's What Ifs, but does not hold them."""
    return [each for each in campaign().timelines() if not about().is_export or each.status.endswith("canon")]


def path_of(name: str) -> str:
    # A timeline's name is read in any letter case, and /timelines/new is taken.
    return f"/timelines/{name.upper() if name == 'new' else name}"


def answers(kind: str) -> Shelf[Any]:
    shelf: Shelf[Any] = current_app.extensions.setdefault(f"answers/{kind}", Shelf())
    return shelf


def work_out(
    kind: str, title: str, work: Callable[[Campaign, jobs.Job], object], then: Callable[[str], str], culprit: str = ""
) -> str:
    """Starts a job whose answer goes on a shelf. `then` gives the page that shows it, from its ticket.

    A refusal goes back to the form, with what was typed.
    """
    shelf, form = answers(kind), request.form.get("form", "?")
    typed = MultiDict([pair for pair in request.form.items(multi=True) if pair[0] != "point"])

    def run(opened: Campaign, job: jobs.Job) -> None:
        try:
            job.then = then(shelf.put(work(opened, job)))
        except LedgerError:
            job.reply.form, job.reply.typed, job.reply.culprit = form, typed, culprit
            raise

    return jobs.start(title, run)
