"""An event as a timeline holds it.

    hash = SHA-256(previous hash + header + SHA-256(body))

The first event's previous hash is 32 zero bytes. The chain holds the body's digest, not the body, so
that a secret body can be withheld and the chain still checked.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from events.base import Event, Value
from events.codec import decode, decode_event, encode, event_type
from events.dice import Forcing
from events.errors import Damage
from events.kinds import stored_name
from events.timelines import Conflict, Place

CONFLICT = stored_name(Conflict)
NO_HASH = bytes(32)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
# Microseconds since 1970, ending well before the last year that datetime can hold.
Ticks = Annotated[int, Meta(ge=0, le=250_000_000_000_000_000)]


def to_ticks(moment: datetime) -> int:
    return (moment - _EPOCH) // _TICK


def from_ticks(ticks: int) -> datetime:
    return _EPOCH + ticks * _TICK


class Refused(Value, frozen=True):
    """The kind of a refused decision, and why it was refused.

    It marks a record as a conflict, and is kept in the header so that the decision's body stays the same byte for byte.
    """

    kind: str
    reason: str


class Stamp(Value, frozen=True):
    """What a decision's header says of its whole commit.

    A replay keeps `id`, and sets `origin` to where the decision was first recorded.
    """

    id: bytes
    recorded: Ticks
    outcomes: Annotated[int, Meta(ge=0, le=2**32)]
    origin: Place | None = None
    forced: Forcing | None = None
    refused: Refused | None = None


class Header(Value, frozen=True, gc=False):
    """Where and when an event stands in its timeline.

    `issue` and `happened` never decrease along a timeline. `step` counts from the commit's decision.
    """

    kind: str
    position: int
    issue: int
    happened: Ticks
    step: Annotated[int, Meta(ge=0)] = 0
    stamp: Stamp | None = None


class Record(Struct, frozen=True, gc=False):
    """The stored bytes of one event. If `withheld`, `body` holds only the body's digest."""

    position: int
    kind: str
    header_bytes: bytes
    body: bytes
    hash: bytes
    withheld: bool = False

    def header(self) -> Header:
        try:
            return decode(self.header_bytes, Header)
        except Damage as damage:
            raise self.damaged(damage) from damage

    def event(self) -> Event | None:
        if self.withheld:
            return None
        refused = self.refused() if self.kind == CONFLICT else None
        try:
            event = decode_event(refused.kind if refused else self.kind, self.body)
        except Damage as damage:
            raise self.damaged(damage) from damage
        return Conflict(event, refused.reason) if refused else event

    def refused(self) -> Refused | None:
        if self.kind != CONFLICT:
            return None
        stamp = self.header().stamp
        if not stamp or not stamp.refused or stamp.refused.kind == CONFLICT:
            raise self.damaged(Damage("expected a conflict to name the decision that it holds"))
        return stamp.refused

    def body_kind(self) -> str:
        """The stored name of the body's kind. For a conflict, that is the kind of the refused decision."""
        refused = self.refused()
        return refused.kind if refused else self.kind

    def body_type(self) -> type[Event]:
        kind = self.body_kind()
        try:
            return event_type(kind)
        except Damage as damage:
            raise self.damaged(damage) from damage

    def content(self) -> tuple[str, bytes]:
        """A key that is equal for two records of the same event, even if they hold it in different versions."""
        if self.withheld or self.kind == CONFLICT or self.kind == (present := stored_name(event_type(self.kind))):
            return self.kind, self.digest()
        return present, sha256(encode(self.event())).digest()

    def digest(self) -> bytes:
        return self.body if self.withheld else sha256(self.body).digest()

    def damaged(self, damage: Damage) -> Damage:
        return Damage(f"position {self.position}: {damage.message}", damage.hint)


def chain_hash(previous: bytes, header: bytes, body_digest: bytes) -> bytes:
    return sha256(previous + header + body_digest).digest()


def link_commit(previous: bytes, header: Header, body: bytes, outcomes: Sequence[Event]) -> list[Record]:
    """Builds the records of a commit: the decision's, then one for each outcome, each chained to the one before."""
    first, packed = header.position, encode(header)
    hash = chain_hash(previous, packed, sha256(body).digest())
    records = [Record(first, header.kind, packed, body, hash)]
    issue, happened = header.issue, header.happened
    for step, outcome in enumerate(outcomes, 1):
        kind, body = stored_name(type(outcome)), encode(outcome)
        packed = encode(Header(kind, first + step, issue, happened, step))
        hash = chain_hash(hash, packed, sha256(body).digest())
        records.append(Record(first + step, kind, packed, body, hash))
    return records


def readable(records: Iterable[Record]) -> Iterator[tuple[Record, Event]]:
    """Each record with its event, passing over those that are withheld."""
    for record in records:
        if (event := record.event()) is not None:
            yield record, event
