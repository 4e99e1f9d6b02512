"""`campaign.orders`"""

from datetime import date
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.mystery_men.orders import OrdersAmended, Problem
from events.private import ProseKept
from ledger.campaign.desk import Group
from ledger.campaign.inputs import team_id, words_of
from ledger.campaign.intake import Receipt, arrival, public_reading, sealed_receipt, take_in
from ledger.campaign.play import Play, new_id
from ledger.files.order_files import order_texts, reading_of, require_orders
from ledger.files.text import StrPath, Text
from ledger.orders.reading import Reading
from ledger.publish.receipt import receipt
from ledger.rules.mystery_men.lookup import active_team
from ledger.rules.mystery_men.orders import orders_in_force
from ledger.store.points import Point
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.phrases import order_in_words
from projections.mystery_men.state import Team


class OrdersRead(Struct, frozen=True):
    """How one message was understood. `in_words` says each of `orders` back; `unread` is all other prose."""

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
    """`status` is received, late or silent."""

    team: str
    status: str
    problems: list[OrderProblem]
    notes: list[str]
    unread: list[str]


class Orders(Group):
    def check(
        self, *files: StrPath | BinaryIO, team: str | None = None, timeline: str | None = None
    ) -> list[OrdersRead]:
        state = self._desk.look(None, timeline).state
        id, name, checked = team_id(state, team) if team else None, Glossary(state), []
        for text in order_texts(files):
            read = require_orders(text, reading_of(text, state, id), state)
            checked.append(
                OrdersRead(
                    text.name,
                    name(read.team),
                    read.issue,
                    order_lines(read.orders, name),
                    [f"{name(order.hero)} {order_in_words(order, name)}" for order in read.orders],
                    list(read.notes),
                    problem_lines(read.problems),
                    read.start_over,
                    list(read.unread),
                )
            )
        return checked

    def submit(
        self,
        *files: StrPath | BinaryIO,
        team: str | None = None,
        received: str | date | None = None,
        accept_late: bool = False,
        timeline: str | None = None,
    ) -> list[Receipt]:
        """Records every message, problems and all; or none, if one of them cannot be read at all."""
        texts = order_texts(files)

        def submit_all(play: Play) -> list[Receipt]:
            id = team_id(play.state, team) if team else None
            arrived = None if received is None else arrival(play, received)
            return [take_in(play, text.name, self._read(play, text, id), arrived, accept_late) for text in texts]

        return self._desk.record(timeline, submit_all)

    def _read(self, play: Play, text: Text, team: str | None) -> Reading:
        return public_reading(
            self._desk, play.state, require_orders(text, reading_of(text, play.state, team), play.state)
        )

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

        def amend(play: Play) -> Receipt:
            known = active_team(play.state, team_id(play.state, team))
            problems = orders_in_force(play.state, known).problems
            read = (
                None if sentence is None else _as_amendment(self._read(play, Text("the sentence", sentence), known.id))
            )
            settles = tuple(each.text for each in _settled(known, problems, problem, read is not None))
            text, orders = (read.text, read.orders) if read else ("", ())
            play.make(OrdersAmended(known.id, reason, text, orders, settles, issue=play.issue, salt=new_id()))
            blocks = receipt(play.state, known, f"The referee has amended these orders: {reason}")
            return sealed_receipt(play, "", known, "on-time", (), blocks)

        return self._desk.record(timeline, amend)

    def status(self, *, at: Point | None = None, timeline: str | None = None) -> list[TeamStatus]:
        state = self._desk.look(at, timeline).state
        kept = self._desk.store.private(f"prose/{state.issue}")
        prose = {entry.salt: entry.lines for entry in kept if isinstance(entry, ProseKept)}
        rows = []
        for team in state.mystery_men.active_teams():
            in_force, sets = orders_in_force(state, team), team.order_sets
            withheld = any(each.timing != "late" and not (each.submitted or each.amended) for each in sets)
            late = any(each.timing == "late" for each in sets)
            status = "received" if withheld or not in_force.silent else "late" if late else "silent"
            unread = [line for each in sets if each.submitted for line in prose.get(each.submitted.salt, ())]
            rows.append(TeamStatus(team.name, status, problem_lines(in_force.problems), in_force.notes, unread))
        return rows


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
