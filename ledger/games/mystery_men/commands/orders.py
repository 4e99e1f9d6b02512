"""`campaign.orders`: checking, submitting and amending orders."""

from datetime import date
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.mystery_men.orders import OrdersAmended, Problem
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.files.order_files import saved_orders
from ledger.games.mystery_men.intake.reading import Reader, has_content
from ledger.games.mystery_men.intake.receipts import Intake, Receipt, arrival, queued, salts_of, sealed_receipt
from ledger.games.mystery_men.intake.sorting import IntakeOptions, MailSorter, SetAside, no_orders
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.pages.receipt import receipt
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.games.mystery_men.rules.orders import standing_orders
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import CommandGroup
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.phrases import order_in_words
from projections.mystery_men.state import Team
from projections.state import State


class OrdersRead(Struct, frozen=True):
    """How one message was understood. `in_words` has each order as a sentence; `unread` is all other prose."""

    file: str
    team: str
    issue: int
    orders: list[OrderLine]
    in_words: list[str]
    notes: list[str]
    problems: list[OrderProblem]
    start_over: bool
    unread: list[str]


class TeamStatus(Struct, frozen=True):
    """Where a team's orders stand. `status` is received, late or silent."""

    team: str
    status: str
    problems: list[OrderProblem]
    notes: list[str]
    unread: list[str]


class Orders(CommandGroup):
    def check(
        self, *files: StrPath | BinaryIO, team: str | None = None, timeline: str | None = None
    ) -> list[OrdersRead | SetAside]:
        """Reads orders without recording them: first the texts, then the mails.

        A mail that would give no orders is `SetAside`.
        """
        (texts, letters), state = saved_orders(files), self._workspace.view(None, timeline).state
        id, sorter = team_id(state, team) if team else None, MailSorter(self._workspace, timeline, IntakeOptions(team))
        checked: list[OrdersRead | SetAside] = [
            _as_read(text.name, sorter.reader.text(text, state, id), state) for text in texts
        ]
        for letter in letters:
            read = sorter.sort(letter, state)
            if isinstance(read, Reading):
                checked.append(_as_read(letter.name, read, state) if has_content(read) else no_orders(letter))
            else:
                checked.append(read)
        return checked

    def submit(
        self,
        *files: StrPath | BinaryIO,
        team: str | None = None,
        received: str | date | None = None,
        accept_late: bool = False,
        timeline: str | None = None,
    ) -> list[Receipt | SetAside]:
        """Records orders: first the texts, then the mails.

        Texts are recorded even if they have problems, but nothing is recorded if one cannot be read at all. A mail that
        gives no orders is `SetAside`, and does not stop the others.
        """
        texts, letters = saved_orders(files)
        sorter = MailSorter(self._workspace, timeline, IntakeOptions(team, received, accept_late))

        def submit_texts(transaction: Transaction) -> list[Receipt]:
            id = team_id(transaction.state, team) if team else None
            arrived, take = None if received is None else arrival(transaction, received), sorter.intake.take_text
            return [
                take(transaction, t.name, sorter.reader.text(t, transaction.state, id), arrived, accept_late)
                for t in texts
            ]

        return [*self._workspace.record(timeline, submit_texts), *sorter.record(letters)]

    def amend(
        self,
        team: str,
        sentence: str | None = None,
        *,
        reason: str,
        problem: int | None = None,
        timeline: str | None = None,
    ) -> Receipt:
        """Gives orders in the referee's words, or with no sentence dismisses the open problems.

        `problem` picks one by its number in `status`. A sentence also closes any about the heroes it names.
        """
        reason = words_of(reason, "reason")
        reader, intake = Reader(self._workspace, self._workspace.timeline(timeline)), Intake(self._workspace)

        def amend(transaction: Transaction) -> Receipt:
            state, known = transaction.state, active_team(transaction.state, team_id(transaction.state, team))
            said = None if sentence is None else reader.text(Text("the sentence", sentence), state, known.id)
            read = None if said is None else _as_amendment(public_reading(self._workspace, state, said))
            settled = _settled(known, standing_orders(state, known).problems, problem, read is not None)
            text, orders = (read.text, read.orders) if read else ("", ())
            settles = tuple(each.text for each in settled)
            transaction.make(
                OrdersAmended(known.id, reason, text, orders, settles, issue=transaction.issue, salt=new_id())
            )
            standing = intake.standing(state, known)
            blocks = receipt(state, known, standing, f"The referee has amended these orders: {reason}")
            return queued(transaction, known, sealed_receipt(transaction, "", known, standing, blocks))

        return self._workspace.record(timeline, amend)

    def status(self, *, at: Point | None = None, timeline: str | None = None) -> list[TeamStatus]:
        state, intake = self._workspace.view(at, timeline).state, Intake(self._workspace)
        rows = []
        for team in state.mystery_men.active_teams():
            standing, sets, salts = intake.standing(state, team), team.order_sets, set(salts_of(team))
            withheld = any(each.timing != "late" and not (each.submitted or each.amended) for each in sets)
            late = any(each.timing == "late" for each in sets)
            status = "received" if withheld or not standing.silent else "late" if late else "silent"
            prose = (each for each in intake.prose(state.issue).values() if each.salt in salts or each.team == team.id)
            quoted = {problem.text for problem in standing.problems}
            unread = [line for each in prose for line in each.lines if line not in quoted]
            rows.append(TeamStatus(team.name, status, problem_lines(standing.problems), standing.notes, unread))
        return rows


def _as_read(file: str, read: Reading, state: State) -> OrdersRead:
    name, quoted = Glossary(state), {problem.text for problem in read.problems}
    return OrdersRead(
        file,
        name(read.team),
        read.issue,
        order_lines(read.orders, name),
        [f"{name(order.hero)} {order_in_words(order, name)}" for order in read.orders],
        list(read.notes),
        problem_lines(read.problems),
        read.start_over,
        [line for line in read.unread if line not in quoted],
    )


def _as_amendment(read: Reading) -> Reading:
    if read.problems or not read.orders:
        first = read.problems[0] if read.problems else Problem(1, read.text, "it gives no order", "give one")
        raise LedgerError(f"{first.message}\n    {first.text}", first.hint or "say it more plainly")
    return read


def _settled(team: Team, problems: list[Problem], number: int | None, has_orders: bool) -> list[Problem]:
    if number is not None and not 1 <= number <= len(problems):
        raise LedgerError(f"{team.name} has no open problem {number}", "campaign orders status numbers them")
    if number is not None:
        return [problems[number - 1]]
    if has_orders:
        # A lone problem that names nobody can only be the one that the sentence answers.
        return problems if len(problems) == 1 and not problems[0].heroes else []
    if not problems:
        raise LedgerError(f"{team.name} has no open problem to dismiss", "to change an order, give a sentence")
    return problems


COMMANDS = Orders
