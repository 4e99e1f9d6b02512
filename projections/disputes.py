"""Challenges to rolls and other events, each with its ruling."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from events.base import Event
from events.disputes import DisputeOpened, DisputeSettled
from events.kinds import stored_names
from events.records import Record
from projections.glossary import Glossary

DISPUTE_KINDS = stored_names(DisputeOpened, DisputeSettled)


class Dispute(Struct, frozen=True):
    """A challenge. `address` is a roll's. For any other event it is its name, and `about` says what it was."""

    number: int
    issue: int
    address: str
    by: str | None
    claim: str
    status: Literal["open", "upheld", "rejected"] = "open"
    ruling: str | None = None
    retcon: str | None = None
    about: str | None = None


def disputes(events: Iterable[tuple[Record, Event]], name: Glossary) -> list[Dispute]:
    found: dict[int, Dispute] = {}
    for _, event in events:
        if isinstance(event, DisputeOpened):
            by = name(event.by) if event.by else None
            found[event.number] = Dispute(
                event.number, event.issue, event.address, by, event.claim, about=event.about or None
            )
        elif isinstance(event, DisputeSettled) and event.number in found:
            status = "upheld" if event.upheld else "rejected"
            found[event.number] = replace(found[event.number], status=status, ruling=event.reason, retcon=event.retcon)
    return list(found.values())


def numbers_over(events: Iterable[tuple[Record, Event]]) -> dict[tuple[bytes, bytes], list[int]]:
    """The numbers of the disputes over events that are no rolls, by the id of the event's decision and its digest."""
    numbers: dict[tuple[bytes, bytes], list[int]] = {}
    for _, event in events:
        if isinstance(event, DisputeOpened) and event.decision:
            numbers.setdefault((event.decision, event.digest), []).append(event.number)
    return numbers
