"""The eventsourcing application, shut off from the environment and from any class that a row might name."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgpack
import msgspec
from eventsourcing.application import Application
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder
from eventsourcing.utils import Environment, EnvType

from events.base import Event
from events.codec import decode_event, encode
from events.errors import Damage
from events.kinds import LOADED_KINDS, stored_name
from events.records import Record

_read_row = msgspec.msgpack.Decoder(tuple[bytes, bytes, bytes, bool]).decode


class Entry(NamedTuple):
    """An event of a stream that is no timeline, and so has no header or hash."""

    stream: str
    version: int
    event: Event


class MsgpackTranscoder(Transcoder):
    def encode(self, obj: Any) -> bytes:
        return encode(obj)

    def decode(self, data: bytes) -> Any:
        return msgpack.unpackb(data)


class ClosedMapper(Mapper[str]):
    """Maps rows to events, using only the table of kinds.

    The library's own mapper imports whatever a row's topic names.
    """

    def to_stored_event(self, domain_event: Entry) -> StoredEvent:  # type: ignore[override]
        stream, version, event = domain_event
        return StoredEvent(stream, version, stored_name(type(event)), encode(event))

    def to_domain_event(self, stored_event: StoredEvent) -> Entry:  # type: ignore[override]
        event = decode_event(stored_event.topic, stored_event.state)
        return Entry(str(stored_event.originator_id), stored_event.originator_version, event)

    def to_rows(self, stream: str, records: Iterable[Record]) -> Iterator[StoredEvent]:
        return (self.to_row(stream, each) for each in records)

    def to_row(self, stream: str, record: Record) -> StoredEvent:
        state = encode((record.header_bytes, record.body, record.hash, record.withheld))
        return StoredEvent(stream, record.position, record.kind, state)

    def to_record(self, row: StoredEvent) -> Record:
        return self.read_record(row.originator_version, row.topic, row.state)

    def read_record(self, position: int, kind: str, state: bytes) -> Record:
        try:
            record = Record(position, kind, *_read_row(state))
        except (ValueError, TypeError) as error:
            raise Damage(f"position {position}: expected a stored event, found broken bytes") from error
        if kind not in LOADED_KINDS:
            record.body_type()
        return record


class LedgerApplication(Application[str]):
    mapper: ClosedMapper

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The library would add os.environ, where PERSISTENCE_MODULE or CIPHER_KEY can redirect storage.
        return Environment(name, dict(env or {}))

    def construct_mapper(self) -> Mapper[str]:
        return ClosedMapper(MsgpackTranscoder())

    def construct_recorder(self) -> Any:
        # The application recorder would insert row by row, to number a log that nothing reads.
        return self.factory.aggregate_recorder()
