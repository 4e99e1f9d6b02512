"""Who has a seat, and the token that opens each. None of it is stored."""

import secrets
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from hashlib import sha256
from threading import Lock

from ledger.web.acting import Reply

MOST_WRONG_TRIES, _SECONDS_SHUT_OUT = 10, 60
_MOST_CALLERS, _MOST_RECEIPTS = 1_000, 20


@dataclass
class Seat:
    """One person's, in every game that they play. `callers` has the network addresses that have opened it."""

    person: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    callers: set[str] = field(default_factory=set)
    # Kept here as well as on the phone, since the answer to a bid may never arrive.
    receipts: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_RECEIPTS))
    # What its last move had to say, under the ticket in the address of the page that followed.
    replies: dict[str, Reply] = field(default_factory=dict)


class TooManyTries(Exception):
    pass


class Room:
    """`host` is the address and port that the phones call."""

    def __init__(self) -> None:
        self.host = ""
        # It rises whenever a seat is first opened or is revoked, so that the desk's pages can follow.
        self.changes = 0
        self._by_person: dict[str, Seat] = {}
        # Found by a hash, so that the time taken says nothing of a token.
        self._by_token: dict[bytes, Seat] = {}
        self._wrong_tries: OrderedDict[str, deque[float]] = OrderedDict()
        self._lock = Lock()

    def link(self, person: str, game: str) -> str:
        with self._lock:
            if person not in self._by_person:
                seat = self._by_person[person] = Seat(person)
                self._by_token[_hashed(seat.token)] = seat
            return f"http://{self.host}/seat/{self._by_person[person].token}/{game}"

    def is_seated(self, person: str) -> bool:
        seat = self._by_person.get(person)
        return bool(seat and seat.callers)

    def revoke(self, person: str) -> None:
        with self._lock:
            if seat := self._by_person.pop(person, None):
                del self._by_token[_hashed(seat.token)]
                self.changes += 1

    def admit(self, token: str, caller: str) -> Seat | None:
        """A caller with too many wrong tries can open no further seat for a while, even with the right token.

        A seat that it has opened before stays open, so a stranger at the same address cannot shut a player out.
        """
        with self._lock:
            seat, now = self._by_token.get(_hashed(token)), time.monotonic()
            if seat and caller in seat.callers:
                return seat
            tries = self._wrong_tries.get(caller) or deque(maxlen=MOST_WRONG_TRIES)
            if len(tries) == MOST_WRONG_TRIES and now - tries[0] < _SECONDS_SHUT_OUT:
                raise TooManyTries
            if seat:
                seat.callers.add(caller)
                self.changes += 1
                return seat
            tries.append(now)
            self._wrong_tries[caller] = tries
            if len(self._wrong_tries) > _MOST_CALLERS:
                self._wrong_tries.popitem(last=False)
            return None


def _hashed(token: str) -> bytes:
    return sha256(token.encode("utf-8", "replace")).digest()
