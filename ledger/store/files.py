"""Opening, creating and copying the files of a campaign."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from events.errors import LedgerError
from ledger.store.database import Database
from ledger.store.locations import Location
from ledger.store.sqlite import Access, NotADatabase
from ledger.store.store import Store


def open_store(location: Location, access: Access = "write") -> Store:
    store = _open_file(location, access) if isinstance(location, Path) else Store(Database(location))
    with ExitStack() as on_failure:
        on_failure.callback(store.close)
        store.require_known_format()
        on_failure.pop_all()
    return store


def _open_file(path: Path, access: Access) -> Store:
    if path.is_dir():
        raise LedgerError(f"{path} is a folder", f"name the ledger in it, such as {path / 'campaign.db'}")
    if not path.is_file():
        raise LedgerError(
            f"there is no ledger at {path}", "start one with campaign new TITLE, or name one with --ledger"
        )
    try:
        return Store(Database(path, access))
    except NotADatabase:
        from ledger.store.export import is_export
        from ledger.store.kept_exports import open_export

        # Only now is it safe to open the file: closing it would drop SQLite's locks on a database.
        if not is_export(path):
            raise
        return open_export(path)


@contextmanager
def new_files(*paths: Path, hint: str) -> Iterator[None]:
    """Claims the paths, with empty files that only their owner can read. A failure removes them again."""
    with ExitStack() as on_failure:
        for path in paths:
            with writing(path):
                try:
                    path.touch(0o600, exist_ok=False)
                except FileExistsError as error:
                    raise LedgerError(f"{path} already exists", hint) from error
            on_failure.callback(path.unlink, missing_ok=True)
        yield
        on_failure.pop_all()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file that takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{int.from_bytes(os.urandom(4))}.part")
    with writing(path), ExitStack() as at_the_end:
        draft.touch(0o600, exist_ok=False)
        at_the_end.callback(draft.unlink, missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "check that its folder exists and is writable, and that the disk has room"
        raise LedgerError(f"cannot write {path}: {error.strerror}", hint) from error
