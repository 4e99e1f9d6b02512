"""Opening, creating and copying the files of a campaign."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from events.errors import LedgerError
from ledger.store.database import Database, NotADatabase
from ledger.store.export import is_export, load_export
from ledger.store.store import Store


def ledger_path(location: str | os.PathLike[str]) -> Path:
    if "://" in os.fspath(location):
        raise LedgerError("a ledger is an SQLite file, and cannot be named by a URL", "give its path")
    if not Path(location).name:
        raise LedgerError(f'"{os.fspath(location)}" is not the name of a file', "name one, such as campaign.db")
    return Path(location)


def open_store(path: Path) -> Store:
    if path.is_dir():
        raise LedgerError(f"{path} is a folder", f"name the ledger in it, such as {path / 'campaign.db'}")
    if not path.is_file():
        raise LedgerError(
            f"there is no ledger at {path}", "start one with campaign new TITLE, or name one with --ledger"
        )
    try:
        store = Store(Database(path))
    except NotADatabase:
        # Only now is it safe to open the file: closing it would drop SQLite's locks on a database.
        if not is_export(path):
            raise
        store = load_export(path)
    with ExitStack() as on_failure:
        on_failure.callback(store.close)
        store.require_known_format()
        on_failure.pop_all()
    return store


@contextmanager
def new_files(*paths: Path, hint: str) -> Iterator[None]:
    """Claims the paths, with empty files that only their owner can read. A failure removes them again."""
    with ExitStack() as on_failure:
        for path in paths:
            try:
                path.touch(0o600, exist_ok=False)
            except FileExistsError as error:
                raise LedgerError(f"{path} already exists", hint) from error
            except OSError as error:
                raise LedgerError(
                    f"cannot create {path}: {error.strerror}", "check that its folder exists and is writable"
                ) from error
            on_failure.callback(path.unlink, missing_ok=True)
        yield
        on_failure.pop_all()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file that takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    with new_files(draft, hint="remove it, and try again"):
        yield draft
        draft.replace(path)
