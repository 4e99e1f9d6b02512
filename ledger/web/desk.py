"""What the desk holds while it runs. None of it is stored."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import Any, Generic, TypeVar

from ledger import Campaign, LedgerError

T = TypeVar("T")
_MOST_KEPT = 200


class Shelf(Generic[T]):
    """Keeps things for a later request, each under a random ticket. The oldest make room for the newest."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def put(self, thing: T) -> str:
        ticket = secrets.token_hex(8)
        with self._lock:
            self._kept[ticket] = thing
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return ticket

    def get(self, ticket: str) -> T | None:
        return self._kept.get(ticket)


class Loan:
    """An open campaign in one thread's hands. `on_caution` hears what it has to say before it records."""

    def __init__(self, desk: "Desk") -> None:
        self.on_caution: Callable[[Any], None] = lambda _caution: None
        self.campaign = Campaign.open(
            desk.ledger, key=desk.key, clock=desk.clock, caution=lambda caution: self.on_caution(caution)
        )


class Desk:
    def __init__(self, ledger: str, key: str | None = None, clock: Callable[[], datetime] | None = None) -> None:
        self.ledger, self.key, self.clock = ledger, key, clock or (lambda: datetime.now(UTC))
        # It is asked for once, and never written anywhere.
        self.mail_password: str | None = None
        # What a page that acted left for the page that follows it.
        self.replies: Shelf[Any] = Shelf()
        self.jobs: Shelf[Any] = Shelf()
        # Opening an export or a server is slow, so campaigns stay open between requests.
        self._idle: list[Loan] = []
        self._why_shut = ""
        self._lock = Lock()

    @property
    def is_hosted(self) -> bool:
        return "://" in self.ledger

    @property
    def has_ledger(self) -> bool:
        return self.is_hosted or Path(self.ledger).exists()

    @contextmanager
    def loan(self) -> Iterator[Loan]:
        with self._lock:
            self._require_open()
            ledger, idle = self.ledger, self._idle.pop() if self._idle else None
        loan = idle or Loan(self)
        try:
            yield loan
        finally:
            loan.on_caution = lambda _caution: None
            with self._lock:
                if ledger == self.ledger and not self._why_shut:
                    self._idle.append(loan)
                else:
                    loan.campaign.close()

    @contextmanager
    def shut(self, why: str) -> Iterator[None]:
        """Lets go of the ledger, and lends no campaign meanwhile, so that its file can be replaced."""
        with self._lock:
            self._require_open()
            self._why_shut = why
        try:
            self.close()
            yield
        finally:
            self._why_shut = ""

    def _require_open(self) -> None:
        if self._why_shut:
            raise LedgerError(self._why_shut, "wait until that is done, and try again")

    def switch_to(self, ledger: str) -> None:
        self.ledger, self.key = ledger, None
        self.close()

    def close(self) -> None:
        """Closes the campaigns that are not in use."""
        with self._lock:
            while self._idle:
                self._idle.pop().campaign.close()
