"""Challenges to rolls, each with its ruling."""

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
    number: int
    issue: int
    address: str
    by: str | None
    claim: str
    status: Literal["open", "upheld", "rejected"] = "open"
    ruling: str | None = None
    retcon: str | None = None


def disputes(events: Iterable[tuple[Record, Event]], name: Glossary) -> list[Dispute]:
    found: dict[int, Dispute] = {}
    for _, event in events:
        if isinstance(event, DisputeOpened):
            by = name(event.by) if event.by else None
            found[event.number] = Dispute(event.number, event.issue, event.address, by, event.claim)
        elif isinstance(event, DisputeSettled) and event.number in found:
            status = "upheld" if event.upheld else "rejected"
            found[event.number] = replace(found[event.number], status=status, ruling=event.reason, retcon=event.retcon)
    return list(found.values())
