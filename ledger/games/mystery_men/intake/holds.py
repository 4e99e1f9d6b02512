"""What has become of each message, and the list of those that wait for the referee.

Each message has a private stream of its own, so that looking one up does not read the others.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from msgspec import Struct

from events.base import Event
from events.errors import Fault, LedgerError
from events.private import HoldLifted, HoldListed, MailHeld, MailSeen
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from projections.clock import zone_of
from projections.mystery_men.order_sets import OrderSet
from projections.state import State

if TYPE_CHECKING:
    from ledger.mail.letter import Letter

_LIST = "held"


class HeldMail(Struct, frozen=True):
    """A message that waits for the referee. `team` is the team with the sender's address, if there is one.

    An `application` signs up a new team.
    """

    number: int
    sender: str
    team: str | None
    subject: str
    arrived: datetime | None
    reason: str
    hint: str
    text: str
    application: bool = False


class MessageHistory:
    """What has happened to one message so far.

    A rehearsal on a side timeline leaves nothing that would keep the message from being recorded on canon.
    """

    def __init__(self, workspace: Workspace, transaction: Transaction, mark: str) -> None:
        self._transaction, self._mark, self._stream = transaction, mark, f"mail/{mark}"
        events = workspace.store.private(self._stream) + [
            event for name, event in transaction.private if name == self._stream
        ]
        self._seen = [each for each in events if isinstance(each, MailSeen)]
        self._last = _last_on_canon(events)

    @property
    def held(self) -> MailHeld | None:
        return self._last if isinstance(self._last, MailHeld) and self._transaction.is_canon else None

    @property
    def was_passed_over(self) -> bool:
        return isinstance(self._last, MailSeen) and not (self._last.salt or self._last.admitted)

    @property
    def has_its_team(self) -> bool:
        """Whether it was accepted as an application, and that has not been taken back."""
        return any(each.admitted in self._transaction.state.mystery_men.teams for each in self._seen)

    @property
    def was_taken_back(self) -> bool:
        """Whether its orders were recorded and then taken back.

        Ask this only of a message whose orders do not stand.
        """
        return isinstance(self._last, MailSeen) and bool(self._last.salt) and self._transaction.is_canon

    def copies(self) -> list[OrderSet]:
        """What it has left in the open issue."""
        if not (salts := {each.salt for each in self._seen}):
            return []
        sets = (each for team in self._transaction.state.mystery_men.teams.values() for each in team.order_sets)
        return [each for each in sets if each.decision and each.decision.salt in salts]

    def played_in(self) -> int | None:
        earlier = (
            each for each in self._seen if each.salt and each.issue < self._transaction.issue and not each.rehearsal
        )
        return next((each.issue for each in earlier), None)

    def see(self, salt: bytes = b"", admitted: str = "") -> None:
        transaction = self._transaction
        if self.held:
            transaction.private.append((_LIST, HoldLifted(self._mark)))
        if salt or transaction.is_canon:
            self._add(MailSeen(transaction.issue, salt, not transaction.is_canon, admitted))

    def hold(self, letter: "Letter", why: Fault, team: str, late: bool = False, application: bool = False) -> None:
        if self._transaction.is_canon and not self.held:
            issue = self._transaction.issue
            self._add(MailHeld(issue, letter.envelope, letter.versions, *why, team, late, application))
            self._transaction.private.append((_LIST, HoldListed(self._mark)))

    def _add(self, event: MailSeen | MailHeld) -> None:
        self._transaction.private.append((self._stream, event))
        self._last = event


def _last_on_canon(events: list[Event]) -> Event | None:
    return next((each for each in reversed(events) if not (isinstance(each, MailSeen) and each.rehearsal)), None)


def hold_numbers(workspace: Workspace) -> dict[str, int]:
    """The number of each held message, by its mark. A number is never used twice."""
    numbers: dict[str, int] = {}
    listed = 0
    for event in workspace.store.private(_LIST):
        if isinstance(event, HoldListed):
            numbers[event.mark] = listed = listed + 1
        elif isinstance(event, HoldLifted):
            numbers.pop(event.mark, None)
    return numbers


def holds(workspace: Workspace, issue: int) -> dict[int, MailHeld]:
    """The held messages, by number. Late orders for an earlier issue are left out."""
    numbers = hold_numbers(workspace)
    found = {number: _last_on_canon(workspace.store.private(f"mail/{mark}")) for mark, number in numbers.items()}
    return {
        n: each for n, each in found.items() if isinstance(each, MailHeld) and not (each.late and each.issue < issue)
    }


def held_as(number: int, waiting: dict[int, MailHeld]) -> MailHeld:
    if number not in waiting:
        raise LedgerError(f"no message {number} is held", "campaign mail held numbers them")
    return waiting[number]


def as_letter(number: int, held: MailHeld) -> "Letter":
    # The email package is slow to import, and resolving an issue only lists what is held.
    from ledger.mail.letter import Letter

    fault = None if held.versions else Fault(held.reason, held.hint)
    return Letter(f"held message {number}", held.envelope, held.versions, fault=fault)


def held_rows(waiting: dict[int, MailHeld], state: State) -> Iterator[HeldMail]:
    for number, held in waiting.items():
        envelope, team = held.envelope, state.mystery_men.teams.get(held.team)
        arrived = envelope.arrived and envelope.arrived.astimezone(zone_of(state.zone)).replace(microsecond=0)
        text = "\n".join(part.text for parts in held.versions[:1] for part in parts if part.role != "unread").strip()
        name = team.name if team else None
        yield HeldMail(
            number, envelope.sender, name, envelope.subject, arrived, held.reason, held.hint, text, held.application
        )
