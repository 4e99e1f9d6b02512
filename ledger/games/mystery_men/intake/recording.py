"""Recording one message, or what it is confirmed to mean, and answering it with a receipt."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from events.mystery_men.orders import Meaning, MessageMarked, OrdersConfirmed, Timing
from events.private import Envelope, ProseKept, ReceiptQueued
from ledger.games.mystery_men.intake.arrivals import Arrival, copies_of_text, is_duplicate
from ledger.games.mystery_men.intake.assent import latest_word, open_guess
from ledger.games.mystery_men.intake.decisions import (
    are_alike,
    as_reading,
    guessed_lines,
    in_our_words,
    leftovers_outside,
    proposal_for,
    strict_meaning,
    submission,
)
from ledger.games.mystery_men.intake.kept import Kept, withheld_of
from ledger.games.mystery_men.intake.receipts import Receipt, queue, sealed_receipt
from ledger.games.mystery_men.masking import public_reading
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.pages.receipt import Doubts, arrival_notice, repeat_notice
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.transactions.resolution import lock_in_force
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import Workspace
from projections.clock import in_words
from projections.mystery_men.order_views import problem_lines
from projections.mystery_men.state import Team
from projections.state import State

OUTRANKED = "A message that is recorded as arriving later overrides some of this one."
_AFTER_THE_LOCK = "The turn was locked before this was read, so it is recorded but not used."
_CLOCKS_DIFFER = timedelta(minutes=5)
# Pieces of an old seal, which would spoil the new one.
_SENT_BACK = re.compile(r"(?:begin|end)\W*seal|[0-9a-f]{32}", re.IGNORECASE)


class Intake:
    """Records messages and makes their receipts. Use one for a whole command."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.kept = workspace, Kept(workspace)

    def take_text(self, transaction: Transaction, file: str, read: Reading, arrival: Arrival) -> Receipt:
        """Records the orders in a text, unless it is a duplicate."""
        state, team = transaction.state, active_team(transaction.state, read.team)
        copies = copies_of_text(self.kept, team, public_reading(self._workspace, state, read))
        if not is_duplicate(copies, arrival, state.due):
            return self.take(transaction, file, read, arrival)
        timing, standing = copies[-1].timing or "on-time", self.kept.standing(state, team)
        overtaken = timing != "late" and not standing.include(read.orders)
        late_orders = read.orders if timing == "late" else ()
        given = sealed_receipt(transaction, file, team, standing, repeat_notice(overtaken), late_orders)
        return replace(_about(given, read, state), timing=timing, duplicate=True)

    def take(
        self, transaction: Transaction, file: str, read: Reading, arrival: Arrival, answers: Envelope | None = None
    ) -> Receipt:
        """Records a message. `answers` is the mail that it came in, if it did."""
        state, team = transaction.state, active_team(transaction.state, read.team)
        if _counts(arrival, transaction):
            self._settle_if_sent_back(transaction, read)
        decision = submission(state, public_reading(self._workspace, state, read), arrival.at, arrival.accept_late)
        decision = replace(decision, after_lock=bool(lock_in_force(transaction)))
        transaction.make(decision)
        self.kept.keep(
            transaction, ProseKept(decision.salt, read.unread, withheld_of(read.problems, decision.problems))
        )
        timing, standing = team.order_sets[-1].timing or "on-time", self.kept.standing(state, team)
        # A late message is offered a guess only when it is accepted, which records it again.
        proposal = None if timing == "late" else proposal_for(read)
        if not read.is_sure:
            self.kept.mark(transaction, _marked(team, decision.salt, file, read, arrival.at, proposal))
        outranked = timing != "late" and not standing.include(read.orders)
        opening = arrival_notice(timing, in_words(arrival.at, state.zone)) + (f" {OUTRANKED}" if outranked else "")
        if decision.after_lock:
            opening = f"Received {in_words(arrival.at, state.zone)}. {_AFTER_THE_LOCK}"
        late_orders = read.orders if timing == "late" else ()
        given = sealed_receipt(transaction, file, team, standing, opening, late_orders, _doubts(state, read, proposal))
        queue(transaction, ReceiptQueued(decision.salt, team.id, given.text, answers))
        warnings = _warnings(transaction, arrival.at, timing, outranked, answers is not None)
        return replace(_about(given, read, state), timing=timing, warnings=[f"{file}: {each}" for each in warnings])

    def take_no_orders(
        self, transaction: Transaction, file: str, read: Reading, arrived: datetime, answers: Envelope | None
    ) -> None:
        """Marks a team's mail in which no order was found. It `answers` the mail only if the team has no orders in."""
        if not transaction.is_canon:
            return
        state, team, salt = transaction.state, active_team(transaction.state, read.team), new_id()
        self.kept.keep(transaction, ProseKept(salt, read.unread, team=team.id))
        marked = replace(_marked(team, salt, file, read, arrived, proposal_for(read)), no_orders=True)
        self.kept.mark(transaction, marked)
        if answers and (standing := self.kept.standing(state, team)).silent:
            opening = f"No orders were found in your mail of {in_words(arrived, state.zone)}."
            doubts = _doubts(state, read, marked.proposal)
            text = sealed_receipt(transaction, file, team, standing, opening, doubts=doubts).text
            queue(transaction, ReceiptQueued(salt, team.id, text, answers, no_orders=True))

    def take_yes(
        self, transaction: Transaction, file: str, marked: MessageMarked, arrival: Arrival, answers: Envelope
    ) -> Receipt:
        """Records a player's yes to the guess for a message. If it comes late, the guess is recorded as late orders."""
        state, team = transaction.state, active_team(transaction.state, marked.team)
        guess = marked.proposal or Meaning()
        if not _counts(arrival, transaction):
            return self.take(transaction, file, as_reading(state, team.id, guess), arrival, answers)
        timing: Timing = "accepted-late" if arrival.at > state.due else "on-time"
        salt = self.confirm(transaction, marked, guess, "player", late=timing != "on-time")
        opening = f"{arrival_notice(timing, in_words(arrival.at, state.zone))} You have confirmed what you meant."
        given = sealed_receipt(transaction, file, team, self.kept.standing(state, team), opening)
        queue(transaction, ReceiptQueued(salt, team.id, given.text, answers))
        return replace(given, timing=timing)

    def confirm(
        self,
        transaction: Transaction,
        marked: MessageMarked,
        meaning: Meaning,
        by: Literal["referee", "player"],
        late: bool = False,
    ) -> bytes:
        """Records what a message meant, and returns the salt of that decision."""
        state = transaction.state
        public = public_reading(self._workspace, state, as_reading(state, marked.team, meaning))
        decision = OrdersConfirmed(
            marked.team,
            marked.salt,
            public.text,
            public.orders,
            public.start_over,
            public.saving,
            by,
            marked.arrived if marked.no_orders else None,
            late,
            issue=state.issue,
            salt=new_id(),
        )
        transaction.make(decision)
        return decision.salt

    def _settle_if_sent_back(self, transaction: Transaction, read: Reading) -> None:
        """A player who sends back the orders that we guessed has accepted the guess."""
        marked = open_guess(self.kept, transaction.state, transaction.state.mystery_men.teams[read.team])
        if marked and marked.proposal and read.is_sure and are_alike(marked.proposal, strict_meaning(read)):
            self.confirm(transaction, marked, marked.proposal, "player")


def _marked(team: Team, salt: bytes, file: str, read: Reading, at: datetime, proposal: Meaning | None) -> MessageMarked:
    nicknames = read.guess.nicknames if read.guess else ()
    # A file's name may hold bytes that are no text, and so cannot be stored.
    name = file.encode(errors="replace").decode()
    return MessageMarked(
        salt, team.id, name, at, read.message, read.leftovers, proposal, nicknames, after=latest_word(team)
    )


def _counts(arrival: Arrival, transaction: Transaction) -> bool:
    return arrival.accept_late or (arrival.at <= transaction.state.due and not lock_in_force(transaction))


def _about(given: Receipt, read: Reading, state: State) -> Receipt:
    problems, proposal = problem_lines(read.problems), guessed_lines(read, state)
    return replace(given, problems=problems, review=not read.is_sure, proposal=proposal)


def _doubts(state: State, read: Reading, proposal: Meaning | None) -> Doubts:
    """A receipt quotes problems and notes under headings of their own, so they are left out here."""
    quoted = [*(problem.text for problem in read.problems), *read.notes]
    unread = [each for each in leftovers_outside(read.message, read.leftovers, quoted) if not _SENT_BACK.search(each)]
    return Doubts(unread, None if proposal is None else in_our_words(state, proposal))


def _warnings(
    transaction: Transaction, arrived: datetime, timing: Timing, outranked: bool, is_mail: bool
) -> Iterator[str]:
    if lock_in_force(transaction):
        yield "the issue is locked, so it is not used."
    elif timing == "late" and is_mail:
        yield "it is late, and is not used unless you accept it: see campaign mail held."
    elif timing == "late":
        yield "it is late, and is not used. Submit it again with --received TIME if it came in time, or --accept-late."
    if transaction.is_canon and arrived > transaction.now + _CLOCKS_DIFFER:
        yield "its time of arrival is in the future, so it will override messages that arrive before then."
    if outranked:
        yield OUTRANKED
