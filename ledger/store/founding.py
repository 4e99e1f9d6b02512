"""Making a new ledger together with its key."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from events.errors import LedgerError
from ledger.keys import Key, write_key
from ledger.store.backend import Unanswered
from ledger.store.files import new_files, writing
from ledger.store.locations import Location, hosted_keys
from ledger.store.sqlite import SIDE_FILES


@contextmanager
def founding(ledger: Location, key_path: Path, key: Key | None, hint: str) -> Iterator[None]:
    """Claims the files and writes the key. If the ledger is then not made, it removes them again."""
    if not isinstance(ledger, Path):
        with new_key(key_path, key, hint) if key else nullcontext():
            yield
        return
    with new_files(ledger, *([key_path] if key else []), hint=hint), ExitStack() as on_failure:
        # SQLite leaves these when the disk is full.
        for suffix in SIDE_FILES:
            on_failure.callback(Path(f"{ledger}{suffix}").unlink, missing_ok=True)
        if key:
            write_key(key_path, key)
        yield
        on_failure.pop_all()


@contextmanager
def new_key(path: Path, key: Key, hint: str) -> Iterator[None]:
    """Writes a key file.

    It is removed again on a failure, but only if the event that needs it was certainly not stored.
    """
    make_key_folder(path)
    with ExitStack() as claim:
        claim.enter_context(new_files(path, hint=hint))
        write_key(path, key)
        try:
            yield
        except BaseException as error:
            if isinstance(error, Unanswered) or not isinstance(error, LedgerError):
                # It may be stored all the same, and then this is its only key.
                claim.close()
            raise


def make_key_folder(key_path: Path) -> None:
    """Makes the folder for the keys of hosted campaigns, if the key belongs there."""
    if key_path.parent == hosted_keys():
        make_folder(key_path.parent, 0o700)


def make_folder(path: Path, mode: int = 0o777) -> None:
    with writing(path):
        path.mkdir(mode, parents=True, exist_ok=True)
