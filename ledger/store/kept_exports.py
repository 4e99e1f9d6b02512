"""Large exports, kept loaded in the user's own cache folder, so that only the first look at one is slow.

A kept database is named for a digest of the export's bytes, and the export is hashed again at every look. So a changed
export finds nothing, and nothing that comes with an export is ever read. `verify` does not use what is kept.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from events.errors import LedgerError
from ledger.store.database import Database
from ledger.store.export import load_export, load_into, sealed_at
from ledger.store.store import LoadedExport, Store
from projections.state import SNAPSHOT_VERSION

# A smaller export loads in less time than the program takes to start.
LEAST_BYTES = 1_000_000
MOST_KEPT = 4


def cache_folder() -> Path:
    chosen = Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "")
    return (chosen if chosen.is_absolute() else Path.home() / ".cache") / "campaign-ledger"


def open_export(path: Path) -> Store:
    # Whatever goes wrong with the cache, the export is loaded without it. That reports any fault of its own.
    with suppress(Exception):
        if path.stat().st_size >= LEAST_BYTES:
            return _find(path) or _keep(path)
    return load_export(path)


@contextmanager
def as_received(store: Store) -> Iterator[Store]:
    """The store itself, or for an export that was kept, the export loaded again from its own bytes."""
    if not (export := store.export) or not export.kept_from:
        yield store
        return
    try:
        fresh = load_export(export.kept_from)
    except OSError as error:
        raise LedgerError(f"cannot read {export.kept_from}: {error.strerror}", "put the export back") from error
    with closing(fresh):
        if not fresh.export or _fingerprint(fresh.export) != _fingerprint(export):
            raise LedgerError(f"{export.kept_from} has changed since it was opened", "open it again")
        yield fresh


def _fingerprint(export: LoadedExport) -> str:
    return sha256(export.digest + export.seal).hexdigest()


def _prefix(path: Path) -> str:
    return f"export-{SNAPSHOT_VERSION}-{path.stat().st_size}"


def _place_of(path: Path, export: LoadedExport) -> Path:
    return cache_folder() / f"{_prefix(path)}-{export.length}-{_fingerprint(export)}.db"


def _find(path: Path) -> Store | None:
    for kept in cache_folder().glob(f"{_prefix(path)}-*.db"):
        export = sealed_at(path, length=int(kept.name.split("-")[3]))
        if export and kept == _place_of(path, export):
            with suppress(OSError):
                # Those that were looked at last are the last to go.
                os.utime(kept)
            with suppress(LedgerError):
                return _opened(kept, path, export)
    return None


def _opened(kept: Path, path: Path, export: LoadedExport) -> Store:
    return Store(Database(kept, "read"), export._replace(kept_from=path.resolve()))


def _keep(path: Path) -> Store:
    cache_folder().mkdir(0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="export-", dir=cache_folder()) as folder:
        (draft := Path(folder, "export.db")).touch()
        with closing(Database(draft, "create")) as database:
            export = load_into(database, path)
            Store(database).take_snapshots()
        if Path(f"{draft}-wal").exists():
            raise OSError("the disk had no room to finish the database")
        kept = draft.replace(_place_of(path, export))
    _make_room()
    return _opened(kept, path, export)


def _make_room() -> None:
    """Removes all but the latest few, and with them the drafts of any load that was cut short long ago."""
    latest_first = sorted(cache_folder().glob("export-*"), key=lambda each: each.stat().st_mtime, reverse=True)
    for old in latest_first[MOST_KEPT:]:
        # Windows does not remove a file that is open.
        with suppress(OSError):
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
