"""`campaign.orders`: checking, submitting, reviewing and amending orders."""

from collections.abc import Sequence
from datetime import date
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.mystery_men.orders import Meaning, MessageMarked, OrdersAmended, Problem
from events.private import ReceiptQueued
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.commands.reviewing import Reviewing
from ledger.games.mystery_men.files.order_files import saved_orders
from ledger.games.mystery_men.intake.arrivals import Arrival, dated
from ledger.games.mystery_men.intake.decisions import as_reading, in_our_words
from ledger.games.mystery_men.intake.kept import Kept
from ledger.games.mystery_men.intake.reading import Reader, has_content
from ledger.games.mystery_men.intake.receipts import Receipt, last_salt, queue, salts_of, sealed_receipt
from ledger.games.mystery_men.intake.results import OrdersRead, SetAside, no_orders, orders_read
from ledger.games.mystery_men.intake.sorting import IntakeOptions, MailSorter
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.review.choices import OrderData, member_id, orders_from
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.games.mystery_men.rules.orders import is_silent, standing_orders
from ledger.store.points import Point
from ledger.transactions.inputs import several, words_of
from ledger.transactions.transaction import Transaction, new_id
from projections.mystery_men.order_views import OrderProblem, problem_lines
from projections.mystery_men.state import Team
from projections.state import State


class TeamStatus(Struct, frozen=True):
    """Where a team's orders stand. `status` is received, late or silent."""

    team: str
    status: str
    problems: list[OrderProblem]
    notes: list[str]
    unread: list[str]


class Orders(Reviewing):
    def check(
        self, *files: StrPath | BinaryIO, team: str | None = None, timeline: str | None = None
    ) -> list[OrdersRead | SetAside]:
        """Reads orders without recording them: first the texts, then the mails.

        A mail that would give no orders is `SetAside`.
        """
        (texts, letters), state = saved_orders(files), self._workspace.view(None, timeline).state
        id, sorter = team_id(state, team) if team else None, MailSorter(self._workspace, timeline, IntakeOptions(team))
        checked: list[OrdersRead | SetAside] = [
            orders_read(text.name, sorter.text(text, state, id), state) for text in texts
        ]
        for letter in letters:
            read = sorter.sort(letter, state)
            if isinstance(read, SetAside):
                checked.append(read)
            elif isinstance(read, MessageMarked):
                checked.append(
                    orders_read(letter.name, as_reading(state, read.team, read.proposal or Meaning()), state)
                )
            elif has_content(read):
                checked.append(orders_read(letter.name, read, state))
            else:
                checked.append(no_orders(letter, read, state))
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
            arrival = Arrival(transaction.now, accept_late)
            if received is not None:
                arrival = dated(transaction, received, accept_late)
            return [
                sorter.intake.take_text(transaction, text.name, sorter.text(text, transaction.state, id), arrival)
                for text in texts
            ]

        return [*self._workspace.record(timeline, submit_texts), *sorter.record(letters)]

    def amend(
        self,
        team: str,
        sentence: str | None = None,
        *,
        reason: str,
        problem: int | None = None,
        orders: Sequence[OrderData] = (),
        saving: Sequence[str] = (),
        timeline: str | None = None,
    ) -> Receipt:
        """Gives orders in the referee's words, or with no sentence dismisses the open problems.

        `problem` picks one by its number in `status`. A sentence also closes any about the heroes it names.
        `orders` and `saving`, as `confirm` takes them, may stand in place of the sentence.
        """
        if sentence is not None and (orders or saving):
            raise LedgerError("an amendment cannot be both a sentence and a list of orders", "give one or the other")
        reason = words_of(reason, "reason")
        reader, kept = Reader(self._workspace, self._workspace.timeline(timeline)), Kept(self._workspace)

        def amend(transaction: Transaction) -> Receipt:
            state, known = transaction.state, active_team(transaction.state, team_id(transaction.state, team))
            words = _as_sentences(state, known, orders, saving) if orders or saving else sentence
            said = None if words is None else reader.text(Text("the sentence", words), state, known.id)
            read = None if said is None else _as_amendment(public_reading(self._workspace, state, said))
            settled = _settled(known, standing_orders(state, known).problems, problem, read is not None)
            text, given_orders, savers = (read.text, read.orders, read.saving) if read else ("", (), ())
            settles = tuple(each.text for each in settled)
            transaction.make(
                OrdersAmended(
                    known.id,
                    reason,
                    text,
                    given_orders,
                    settles,
                    savers,
                    heard=read is not None,
                    issue=transaction.issue,
                    salt=new_id(),
                )
            )
            opening = f"The referee has amended these orders: {reason}"
            given = sealed_receipt(transaction, "", known, kept.standing(state, known), opening)
            queue(transaction, ReceiptQueued(last_salt(known), known.id, given.text))
            return given

        return self._workspace.record(timeline, amend)

    def status(self, *, at: Point | None = None, timeline: str | None = None) -> list[TeamStatus]:
        state, kept = self._workspace.view(at, timeline).state, Kept(self._workspace)
        rows = []
        for team in state.mystery_men.active_teams():
            standing, salts = kept.standing(state, team), set(salts_of(team))
            late = any(each.timing == "late" for each in team.order_sets)
            status = "received" if not is_silent(state, team) else "late" if late else "silent"
            prose = (each for each in kept.prose(state.issue).values() if each.salt in salts or each.team == team.id)
            quoted = {problem.text for problem in standing.problems}
            unread = [line for each in prose for line in each.lines if line not in quoted]
            rows.append(TeamStatus(team.name, status, problem_lines(standing.problems), standing.notes, unread))
        return rows


def _as_sentences(state: State, team: Team, orders: Sequence[OrderData], saving: Sequence[str]) -> str:
    savers = tuple(member_id(state, team, name) for name in several(saving))
    return "\n".join(in_our_words(state, Meaning(orders_from(state, team, orders), False, savers)))


def _as_amendment(read: Reading) -> Reading:
    if read.problems or not (read.orders or read.saving):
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
