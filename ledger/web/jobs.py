"""Long work. It runs in a thread of its own, while its page shows how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread

from flask import url_for

from ledger import Campaign, LedgerError
from ledger.web.acting import Reply, page_of_form
from ledger.web.context import desk
from ledger.web.hints import in_a_browser

# Work that is done by then needs no page of its own.
_SECONDS_TO_WAIT = 0.7


@dataclass
class Job:
    """`then` is the page to go to once it is over, with `reply`. The work may change both."""

    title: str
    then: str
    reply: Reply = field(default_factory=Reply)
    done: int = 0
    total: int = 0
    is_over: bool = False

    def progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total


def start(title: str, work: Callable[[Campaign, Job], None]) -> str:
    """Returns the address of the job's page. The work has no request, so it must be given all that it needs."""
    owner = desk()

    def with_a_campaign(job: Job) -> None:
        with owner.loan() as loan:
            loan.on_caution = lambda caution: job.reply.warnings.append(
                in_a_browser(f"{caution.message}: {caution.hint}")
            )
            work(loan.campaign, job)

    return start_without_campaign(title, with_a_campaign)


def start_without_campaign(title: str, work: Callable[[Job], None]) -> str:
    job = Job(title, page_of_form())
    thread = Thread(target=_run, args=(job, work), daemon=True)
    thread.start()
    thread.join(_SECONDS_TO_WAIT)
    return url_for("frame.job", ticket=desk().jobs.put(job))


def _run(job: Job, work: Callable[[Job], None]) -> None:
    try:
        work(job)
    except LedgerError as error:
        job.reply.message, job.reply.hint = error.message, in_a_browser(error.hint)
    except Exception:
        job.reply.message, job.reply.hint = (
            "something went wrong inside Campaign Ledger",
            "the terminal has the details",
        )
        raise
    finally:
        job.is_over = True
