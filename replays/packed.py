"""Records held in memory as one string of bytes, which takes less than half the room."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Any

import msgspec
from msgspec.structs import astuple

from events.codec import encode
from events.records import Record


class PackedRecords(Sequence[Record]):
    def __init__(self, records: Sequence[Record]) -> None:
        # The encoder leaves spare room after what it writes, and a copy has none.
        self._packed, self._count = bytes(memoryview(encode(list(map(astuple, records))))), len(records)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Record]:
        return starmap(Record, msgspec.msgpack.decode(self._packed))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]
