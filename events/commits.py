"""A decision's record with those of its outcomes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from events.base import Binding, Bookkeeping, Decision
from events.dice import Rolled
from events.errors import Damage
from events.kinds import stored_names
from events.records import Header, Record, Stamp, readable
from events.timelines import Conflict

ROLLS = stored_names(Rolled)


class Commit(Struct, frozen=True):
    record: Record
    header: Header
    stamp: Stamp
    outcomes: Sequence[Record]

    @property
    def position(self) -> int:
        return self.record.position

    @property
    def end(self) -> int:
        return self.position + len(self.outcomes)

    @property
    def is_play(self) -> bool:
        return not issubclass(self.record.body_type(), Bookkeeping)

    @property
    def is_binding(self) -> bool:
        return issubclass(self.record.body_type(), Binding)

    def decision(self) -> Decision | None:
        """The decision, even if it was refused; None if it is withheld."""
        event = self.record.event()
        held = event.decision if isinstance(event, Conflict) else event
        if held is not None and not isinstance(held, Decision):
            raise self.record.damaged(Damage(f"expected a decision, found {held.kind}"))
        return held

    def rolls(self) -> list[Rolled]:
        records = (record for record in self.outcomes if record.kind in ROLLS)
        return [event for _, event in readable(records) if isinstance(event, Rolled)]


def commits(records: Iterable[Record]) -> Iterator[Commit]:
    """Groups records into commits. The first record must be the start of a commit."""
    stream = iter(records)
    for record in stream:
        header = record.header()
        if header.stamp is None:
            raise record.damaged(Damage(f"expected a decision, found the outcome {record.kind}"))
        outcomes = list(islice(stream, header.stamp.outcomes))
        if len(outcomes) < header.stamp.outcomes:
            raise Damage(
                f"position {record.position + len(outcomes) + 1}: expected {header.stamp.outcomes} outcomes"
                f" of the decision at {record.position}, found that history ends after {len(outcomes)}"
            )
        yield Commit(record, header, header.stamp, outcomes)
