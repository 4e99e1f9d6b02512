"""When a message arrived, and the one rule for whether it has arrived before."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted
from ledger.files.times import read_time
from ledger.games.mystery_men.intake.kept import Kept, withheld_of
from ledger.games.mystery_men.orders.reading import Reading
from ledger.transactions.transaction import Transaction
from projections.mystery_men.order_sets import OrderSet
from projections.mystery_men.state import Team
from projections.words import one_line


class Arrival(NamedTuple):
    """When a message counts as having arrived, and whether the referee accepts it if that is late.

    `not_before` is set only for a text that the referee has dated: its time is all that can tell it from an earlier one
    with the same words. A mail has its headers for that.
    """

    at: datetime
    accept_late: bool = False
    not_before: datetime | None = None


def dated(transaction: Transaction, received: str | date, accept_late: bool) -> Arrival:
    """The arrival that `received` stands for. A date means the end of that day, or now if that day is today."""
    span, due = read_time(received, transaction.state.zone), transaction.state.due
    end = transaction.now if span.start <= transaction.now <= span.end else span.end
    if span.start <= due < end:
        raise LedgerError(
            f"the deadline fell during {received}", "give the time of arrival too, as in 2027-01-15 18:30"
        )
    return Arrival(end, accept_late, span.start)


def is_duplicate(copies: Sequence[OrderSet], arrival: Arrival, due: datetime) -> bool:
    """Whether a message adds nothing to the copies of it that the open issue has.

    It adds something if it was sent again after all of them, or if it counts where the last of them came too late.
    """
    if not copies:
        return False
    now_counts = copies[-1].timing == "late" and (arrival.accept_late or arrival.at <= due)
    times = filter(None, (each.submitted.received for each in copies if each.submitted))
    sent_again = arrival.not_before is not None and all(time < arrival.not_before for time in times)
    return not (now_counts or sent_again)


def copies_of_text(kept: Kept, team: Team, read: Reading) -> list[OrderSet]:
    """The team's messages that have the words of this reading, which must be a public one.

    The orders must match as well: the same words mean more once the mission that they name is announced.
    """
    withheld = [each.text for each in withheld_of(read.problems, read.public_problems)]

    def is_copy(earlier: OrdersSubmitted) -> bool:
        if (earlier.text, earlier.orders) != (read.text, read.orders):
            return False
        if [each.text for each in kept.withheld(earlier)] != withheld:
            return False
        if marked := kept.marks(earlier.issue).get(earlier.salt):
            return one_line(marked.words) == one_line(read.message)
        # With no mark it was sure, or was recorded by a release that made no marks.
        prose = kept.prose(earlier.issue).get(earlier.salt)
        return not read.leftovers or (prose.lines if prose else ()) == read.unread

    return [each for each in team.order_sets if each.submitted and is_copy(each.submitted)]
