"""The players' copy: canon, every former canon and their ancestors, without what is still secret.

It is a stream of msgpack values:

    "campaign-ledger-export", the format number
    [kind, body]                                            for each entry of the list of timelines
    [timeline, position, kind, header, body, hash, withheld]    for each event
    the seal, over every byte before it
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import msgpack
from eventsourcing.persistence import StoredEvent
from msgspec.structs import replace

from events import limits
from events.base import Secret
from events.campaign import FORMAT
from events.codec import encode
from events.errors import Damage
from events.kinds import stored_name
from events.records import Record
from events.timelines import CanonListed, TimelineListed
from ledger.seals import read_seal
from ledger.store.database import LISTING, PAGE, Database, Overtaken
from ledger.store.listing import Listing
from ledger.store.sqlite import CannotWrite
from ledger.store.store import LoadedExport, Store, require_format
from ledger.store.timeline import Timeline, stream_of

_MAGIC = msgpack.packb("campaign-ledger-export")
_ENTRY, _EVENT = (str, bytes), (str, int, str, bytes, bytes, bytes, bool)
_LARGEST_VALUE = 4 * limits.DECISION_BYTES
_HINT = "ask the referee for a new copy"
# A callback that is told how many events are done, and how many there are.
Progress = Callable[[int, int], None]


def write_export(
    store: Store, listing: Listing, canon: Timeline, file: BinaryIO, progress: Progress
) -> tuple[int, bytes, int, int]:
    """Writes all but the seal. Returns the length and digest to be sealed, and the events written and withheld."""
    reigns = [*(store.timeline(listing, name) for name in listing.reigns if name != canon.name), canon]
    readers = readers_of(reigns)
    ancestors = {each.name for name in listing.reigns for each in listing.ancestry(name)}
    entries = (each for each in listing.entries if isinstance(each, TimelineListed | CanonListed))
    digest, length, written, withheld = sha256(), 0, 0, 0

    def write(data: bytes) -> None:
        nonlocal length
        length += file.write(data)
        digest.update(data)

    write(_MAGIC + msgpack.packb(FORMAT))
    for entry in (each for each in entries if each.name in ancestors):
        write(msgpack.packb([stored_name(type(entry)), encode(entry)]))
    spans = {
        name: (each.fork_position, max(readers[name])[0]) for name, each in listing.timelines.items() if name in readers
    }
    total = sum(upto - after for after, upto in spans.values())
    for name, (after, upto) in spans.items():
        for record in store.timeline_upto(listing, name, upto).records(after):
            shown = as_shown(record, readers[name])
            parts = (shown.kind, shown.header_bytes, shown.body, shown.hash, shown.withheld)
            write(msgpack.packb([name, shown.position, *parts]))
            written, withheld = written + 1, withheld + shown.withheld
            progress(written, total)
    return length, digest.digest(), written, withheld


def readers_of(timelines: Iterable[Timeline]) -> dict[str, list[tuple[int, int]]]:
    """For each stream, how far each of the timelines reads it, and the issue that it has not resolved."""
    readers: dict[str, list[tuple[int, int]]] = {}
    for line in timelines:
        open_issue = line.state().issue
        for segment in line.segments:
            readers.setdefault(segment.timeline, []).append((segment.upto, open_issue))
    return readers


def as_shown(record: Record, readers: list[tuple[int, int]]) -> Record:
    """A record as an export shows it: without its body, if that is still secret.

    `readers` are those of the record's stream.
    """
    if not issubclass(record.body_type(), Secret):
        return record
    issue = record.header().issue
    if any(record.position <= upto and issue < open_issue for upto, open_issue in readers):
        return record
    return replace(record, body=record.digest(), withheld=True)


def end_export(file: BinaryIO, seal: bytes) -> None:
    file.write(msgpack.packb(seal))


def is_export(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(file.read(len(_MAGIC)) == _MAGIC)


def load_export(path: Path) -> Store:
    """Loads an export into a temporary database, so that it is read by the same code as any ledger."""
    try:
        with ExitStack() as on_failure:
            folder = TemporaryDirectory(prefix="campaign-export-")
            on_failure.callback(folder.cleanup)
            (Path(folder.name) / "export.db").touch()
            store = _loaded(Database(Path(folder.name) / "export.db", "create"), path, folder)
            on_failure.pop_all()
    except (OSError, CannotWrite):
        # The disk is full. Memory is the second choice, since an export can be large.
        return _loaded(Database(path, "memory"), path, None)
    return store


def _loaded(database: Database, path: Path, folder: TemporaryDirectory[str] | None) -> Store:
    with ExitStack() as on_failure:
        on_failure.callback(database.close)
        store = Store(database, load_into(database, path)._replace(folder=folder))
        on_failure.pop_all()
    return store


def load_into(database: Database, path: Path) -> LoadedExport:
    with path.open("rb") as file:
        try:
            length, seal = _load(file, database, path.stat().st_size)
        except (ValueError, TypeError, OverflowError, Overtaken, msgpack.UnpackException) as error:
            raise Damage(f"{path} is a damaged export: {str(error) or 'its events are out of order'}", _HINT) from error
        return LoadedExport(length, _digest_of(file, length), seal)


def sealed_at(path: Path, length: int) -> LoadedExport | None:
    """What loading an export would find, if its seal starts after `length` bytes. None if no seal does."""
    with path.open("rb") as file, suppress(ValueError, msgpack.UnpackException):
        file.seek(length)
        seal = msgpack.unpackb(rest := file.read(), max_array_len=0, max_map_len=0)
        if isinstance(seal, bytes) and msgpack.packb(seal) == rest:
            return LoadedExport(length, _digest_of(file, length), seal)
    return None


def _load(file: BinaryIO, database: Database, size: int) -> tuple[int, bytes]:
    rows: list[StoredEvent] = []
    entries = 0
    for start, end, value in _values(file):
        shape = tuple(map(type, value)) if isinstance(value, list) else type(value)
        if shape == _EVENT:
            rows.append(database.mapper.to_row(stream_of(value[0]), Record(*value[1:])))
        elif shape == _ENTRY:
            entries += 1
            rows.append(StoredEvent(LISTING, entries, *value))
        elif shape is bytes and end == size and msgpack.packb(value) == _read_at(file, start, end):
            database.insert(rows)
            return start, value
        else:
            raise ValueError(f"what stands at byte {start} is no event")
        if len(rows) >= PAGE or end - start > limits.ORDERS_BYTES:
            database.insert(rows)
            rows = []
    raise ValueError("it is cut short, and has no seal")


def _values(file: BinaryIO) -> Iterator[tuple[int, int, Any]]:
    """Each value after the format number, with where its bytes start and end."""
    unpacker = msgpack.Unpacker(file, max_buffer_size=_LARGEST_VALUE, max_array_len=7, max_map_len=0, max_ext_len=0)
    _magic, format = unpacker.unpack(), unpacker.unpack()
    require_format(format)
    start = unpacker.tell()
    for value in unpacker:
        yield start, unpacker.tell(), value
        start = unpacker.tell()


def _read_at(file: BinaryIO, start: int, end: int) -> bytes:
    file.seek(start)
    return file.read(end - start)


def _digest_of(file: BinaryIO, length: int) -> bytes:
    digest, chunk = sha256(), 1 << 20
    for start in range(0, length, chunk):
        digest.update(_read_at(file, start, min(start + chunk, length)))
    return digest.digest()


def require_intact(store: Store) -> None:
    """Checks that an export is as it was sealed. Only `verify` also checks who sealed it."""
    if export := store.export:
        claim = read_seal(export.seal).claim
        if (claim.length, claim.digest) != (export.length, export.digest):
            raise Damage("the export has changed since it was sealed", "ask the referee for a new copy")


def no_progress(_done: int, _total: int) -> None:
    pass
