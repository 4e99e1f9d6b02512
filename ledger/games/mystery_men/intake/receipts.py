"""Taking in one message of orders, and giving its receipt."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted, Problem, Timing
from events.private import Envelope, ProseKept, ReceiptQueued, WithheldProblem
from ledger.files.times import read_time
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.pages.receipt import arrival_notice, receipt, repeat_notice
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.games.mystery_men.rules.orders import StandingOrders, standing_orders
from ledger.publish.document import Block, as_text
from ledger.seals import seal_text
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import Workspace
from projections.clock import in_words
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.state import Team
from projections.state import State

_CLOCKS_DIFFER = timedelta(minutes=5)
# Pieces of an old seal, which would spoil the new one.
_SENT_BACK = re.compile(r"(?:begin|end)\W*seal|[0-9a-f]{32}", re.IGNORECASE)
_OUTRANKED = "A message that is recorded as arriving later overrides some of this one."


class Receipt(Struct, frozen=True):
    """The answer to one message of orders.

    `orders` are all the team's standing orders; `problems` are only this message's. `text` is for the player, and is
    sealed. `warnings` are for the referee.
    """

    file: str
    team: str
    issue: int
    timing: Timing
    duplicate: bool
    orders: list[OrderLine]
    problems: list[OrderProblem]
    text: str
    warnings: list[str] = []


def arrival(transaction: Transaction, received: str | date) -> datetime:
    """The time of arrival that `received` stands for. A date means the end of that day, or now if that day is today."""
    span, due = read_time(received, transaction.state.zone), transaction.state.due
    end = transaction.now if span.start <= transaction.now <= span.end else span.end
    if span.start <= due < end:
        raise LedgerError(
            f"the deadline fell during {received}", "give the time of arrival too, as in 2027-01-15 18:30"
        )
    return end


class Intake:
    """Records orders and makes their receipts.

    Use one for a whole command, since it caches each issue's private prose.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._prose: dict[int, dict[bytes, ProseKept]] = {}

    def prose(self, issue: int) -> dict[bytes, ProseKept]:
        if issue not in self._prose:
            kept = self._workspace.store.private(f"prose/{issue}")
            self._prose[issue] = {each.salt: each for each in kept if isinstance(each, ProseKept)}
        return self._prose[issue]

    def keep(self, transaction: Transaction, kept: ProseKept) -> None:
        if kept.lines or kept.problems:
            self.prose(transaction.issue)[kept.salt] = kept
            transaction.private.append((f"prose/{transaction.issue}", kept))

    def standing(self, state: State, team: Team) -> StandingOrders:
        """A team's standing orders, with the problems in the player's own words.

        Those words are private, so the result must not go into a timeline.
        """
        found = standing_orders(state, team)
        if found.problems:
            sets = filter(None, (each.submitted for each in team.order_sets))
            words = {each.public: each for submitted in sets for each in self._withheld(submitted)}
            found.problems = [_restored(problem, words.get(problem.text)) for problem in found.problems]
        return found

    def _withheld(self, submitted: OrdersSubmitted) -> Sequence[WithheldProblem]:
        kept = self.prose(submitted.issue).get(submitted.salt) if submitted.problems else None
        return kept.problems if kept else ()

    def take_text(
        self, transaction: Transaction, file: str, read: Reading, received: datetime | None, accept_late: bool
    ) -> Receipt:
        """Records the orders in a text, unless it is a repeat.

        A text has only its words to tell it from one that is already recorded.
        """
        state, team = transaction.state, active_team(transaction.state, read.team)
        if (earlier := self._earlier_timing(team, public_reading(self._workspace, state, read))) is None:
            return self.take(transaction, file, read, received, accept_late)
        standing = self.standing(state, team)
        overtaken = earlier != "late" and not set(read.orders) <= set(standing.orders)
        now_counts = earlier == "late" and (accept_late or (received or transaction.now) <= state.due)
        # Only its time of arrival can tell a change of mind, back to earlier words, from a second copy of them.
        if now_counts or (overtaken and _is_latest(team, received)):
            return self.take(transaction, file, read, received, accept_late)
        blocks = receipt(state, team, standing, repeat_notice(overtaken), read.orders if earlier == "late" else ())
        return replace(sealed_receipt(transaction, file, team, standing, blocks), timing=earlier, duplicate=True,
                       problems=problem_lines(read.problems))  # fmt: skip

    def _earlier_timing(self, team: Team, read: Reading) -> Timing | None:
        """The timing of an earlier copy of this message, if there is one.

        The orders must match as well as the words: the same words mean more once the mission that they name is
        announced.
        """
        unsaid = [each.text for each in _withheld_of(read.problems, read.public_problems)]
        for each in reversed(team.order_sets):
            same = each.submitted and (each.submitted.text, each.submitted.orders) == (read.text, read.orders)
            if same and each.submitted and [problem.text for problem in self._withheld(each.submitted)] == unsaid:
                return each.timing
        return None

    def take(
        self, transaction: Transaction, file: str, read: Reading, received: datetime | None, accept_late: bool,
        answers: Envelope | None = None,
    ) -> Receipt:  # fmt: skip
        state, arrived, team = transaction.state, received or transaction.now, active_team(transaction.state, read.team)
        self._record(transaction, team, public_reading(self._workspace, state, read), arrived, accept_late)
        timing, standing = team.order_sets[-1].timing or "on-time", self.standing(state, team)
        outranked = timing != "late" and not set(read.orders) <= set(standing.orders)
        opening = arrival_notice(timing, in_words(arrived, state.zone)) + (f" {_OUTRANKED}" if outranked else "")
        quoted = {problem.text for problem in standing.problems}
        unread = [line for line in read.unread if line not in quoted and not _SENT_BACK.search(line)]
        blocks = receipt(state, team, standing, opening, read.orders if timing == "late" else (), unread)
        given = queued(transaction, team, sealed_receipt(transaction, file, team, standing, blocks), answers)
        warnings = [
            f"{file}: {each}" for each in _warnings(transaction, arrived, timing, outranked, answers is not None)
        ]
        return replace(given, timing=timing, problems=problem_lines(read.problems), warnings=warnings)

    def _record(
        self, transaction: Transaction, team: Team, read: Reading, arrived: datetime, accept_late: bool
    ) -> None:
        problems = tuple(_told_apart(team, read))
        decision = OrdersSubmitted(
            team.id, read.text, read.orders, arrived, read.notes, problems, read.start_over, accept_late,
            issue=transaction.issue, salt=new_id(),
        )  # fmt: skip
        transaction.make(decision)
        self.keep(transaction, ProseKept(decision.salt, read.unread, _withheld_of(read.problems, problems)))


def _told_apart(team: Team, read: Reading) -> Iterator[Problem]:
    """The reading's public problems, with a number added to any stand-in text that repeats.

    An amendment names a problem by its text, so no two stand-ins may be the same.
    """
    earlier = (each.submitted.problems for each in team.order_sets if each.submitted and read.problems)
    taken = {problem.text for problems in earlier for problem in problems}
    for own, public in zip(read.problems, read.public_problems, strict=True):
        if public.text != own.text and public.text in taken:
            public = replace(public, text=next(t for n in count(2) if (t := f"{public.text} ({n})") not in taken))
        taken.add(public.text)
        yield public


def _withheld_of(problems: Sequence[Problem], public: Sequence[Problem]) -> tuple[WithheldProblem, ...]:
    pairs = zip(problems, public, strict=True)
    return tuple(WithheldProblem(shown.text, own.text, own.message, own.hint) for own, shown in pairs if own != shown)


def _restored(problem: Problem, words: WithheldProblem | None) -> Problem:
    return replace(problem, text=words.text, message=words.message, hint=words.hint) if words else problem


def _warnings(
    transaction: Transaction, arrived: datetime, timing: Timing, outranked: bool, is_mail: bool
) -> Iterator[str]:
    if timing == "late" and is_mail:
        yield "it is late, and is not used unless you accept it: see campaign mail held."
    elif timing == "late":
        yield "it is late, and is not used. Submit it again with --received TIME if it came in time, or --accept-late."
    if transaction.is_canon and arrived > transaction.now + _CLOCKS_DIFFER:
        yield "its time of arrival is in the future, so it will override messages that arrive before then."
    if outranked:
        yield _OUTRANKED


def _is_latest(team: Team, received: datetime | None) -> bool:
    arrivals = filter(None, (each.submitted.received for each in team.order_sets if each.submitted))
    return received is not None and all(earlier < received for earlier in arrivals)


def sealed(transaction: Transaction, blocks: list[Block], keep: str) -> str:
    if not transaction.is_canon:
        return as_text([*blocks, f"This is the side timeline {transaction.draft.timeline}, so there is no seal."])
    text = as_text([*blocks, keep])
    return f"{text}\n\n{seal_text(transaction.key, transaction.state.id, transaction.head(), text)}"


def sealed_receipt(
    transaction: Transaction, file: str, team: Team, standing: StandingOrders, blocks: list[Block]
) -> Receipt:
    text = sealed(transaction, blocks, "Keep this mail: its seal shows that the referee had these orders.")
    orders = order_lines(standing.orders, Glossary(transaction.state))
    return Receipt(file, team.name, transaction.issue, "on-time", False, orders, [], text)


def queued(transaction: Transaction, team: Team, given: Receipt, answers: Envelope | None = None) -> Receipt:
    """Queues the receipt of the team's latest orders or amendment for `mail send`."""
    if transaction.is_canon:
        transaction.private.append(
            (f"outbox/{transaction.issue}", ReceiptQueued(salts_of(team)[-1], team.id, given.text, answers))
        )
    return given


def salts_of(team: Team) -> list[bytes]:
    return [decision.salt for each in team.order_sets if (decision := each.submitted or each.amended)]
