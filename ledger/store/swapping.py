"""Putting one SQLite ledger in the place of another, which may be damaged or may have been killed.

A ledger that SQLite can write to is overwritten in one transaction, under a lock, so it is always the old one or the
new, even for a program that is waiting to open it. Only a file that nobody can be using is replaced by renaming.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from events.errors import LedgerError
from ledger.store.files import writing
from ledger.store.founding import make_folder
from ledger.store.sqlite import SIDE_FILES, CannotWrite, explained, result_code

_DRAFTS = ".restoring-"
# Long enough for a passing look at the ledger to end.
_WAIT_SECONDS = 1
# SQLite says "read-only" of a header that names another version or size of page.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_READONLY)


@contextmanager
def workbench(ledger: Path) -> Iterator[Path]:
    """A temporary folder on the ledger's own disk. A success also clears away those that a killed run left."""
    make_folder(ledger.parent)
    prefix = f".{ledger.name}{_DRAFTS}"
    with writing(ledger):
        with TemporaryDirectory(prefix=prefix, dir=ledger.resolve().parent) as folder:
            try:
                yield Path(folder)
            except CannotWrite as error:
                raise CannotWrite(
                    f"cannot write the restored {ledger}",
                    "check that it is writable, and that the disk has room for the backup and a copy of the old ledger",
                ) from error
        for left in ledger.resolve().parent.iterdir():
            if left.name.startswith(prefix):
                shutil.rmtree(left, ignore_errors=True)


def swap(ledger: Path, new: Path, key: Path, keep_in: Path, before_the_swap: Callable[[], None]) -> bool:
    """Puts `new`, which is on the workbench, in the place of `ledger`.

    First the old files and `key` are copied into the new folder `keep_in`. Returns whether there were any.
    """
    file = ledger.resolve()
    side_files = {f"{ledger.name}{suffix}": Path(f"{file}{suffix}") for suffix in SIDE_FILES}
    old = {ledger.name: file, ledger.with_suffix(".key").name: key} | side_files
    try:
        # Closing the ledger's file would drop SQLite's lock on it, so that is done last.
        with ExitStack() as last, _locked(file) as connection:
            with ExitStack() as at_once:
                opened = {
                    name: (last if path == file else at_once).enter_context(path.open("rb"))
                    for name, path in old.items()
                    if path.exists()
                }
                kept = _keep(opened, new.parent / "kept", keep_in)
            before_the_swap()
            if connection and _overwrite(connection, new):
                # A killed program's index of its log. A connection that shuts others out neither uses nor removes it.
                Path(f"{file}-shm").unlink(missing_ok=True)
                return kept
    except sqlite3.Error as error:
        if result_code(error) == sqlite3.SQLITE_BUSY:
            raise LedgerError(f"another program has {ledger} open", "close it, and try again") from error
        raise explained(ledger, error) from error
    # These go first, since SQLite would lay an old log over the new file.
    for path in side_files.values():
        path.unlink(missing_ok=True)
    new.replace(file)
    return kept


@contextmanager
def _locked(file: Path) -> Iterator[sqlite3.Connection | None]:
    """Shuts every other program out of the file. It gives None if there is no database to write to."""
    # Opening an empty file would delete its log, before that was kept.
    if not file.exists() or not file.stat().st_size:
        yield None
        return
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, timeout=_WAIT_SECONDS)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            is_sound = True
        except sqlite3.DatabaseError as error:
            if result_code(error) not in _DAMAGED or not os.access(file, os.W_OK):
                raise
            is_sound = False
        yield connection if is_sound else None


def _keep(files: Mapping[str, BinaryIO], draft: Path, folder: Path) -> bool:
    """Copies the files, if there are any, into a folder that appears only once it is whole."""
    if not files:
        return False
    draft.mkdir(0o700)
    for name, file in files.items():
        (draft / name).touch(0o600)
        with (draft / name).open("wb") as copy:
            shutil.copyfileobj(file, copy)
            copy.flush()
            os.fsync(copy.fileno())
    draft.rename(folder)
    return True


def _overwrite(connection: sqlite3.Connection, new: Path) -> bool:
    """Copies `new` over the locked database. Returns False if that is too damaged to take it."""
    with closing(sqlite3.connect(new)) as source:
        try:
            source.backup(connection)
        except sqlite3.DatabaseError as error:
            if result_code(error) not in _DAMAGED:
                raise
            return False
    return True
