"""Making a new ledger together with its key."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from events.errors import LedgerError
from ledger.keys import Key, hosted_keys, write_key
from ledger.store.backend import Unanswered
from ledger.store.files import new_files
from ledger.store.locations import Location


@contextmanager
def founding(ledger: Location, key_path: Path, key: Key | None, hint: str) -> Iterator[None]:
    """Claims the files and writes the key. If the ledger is then not made, it removes them again."""
    with ExitStack() as claims:
        if isinstance(ledger, Path):
            claims.enter_context(_new_database(ledger, hint))
        elif key and key_path.parent == hosted_keys():
            make_folder(key_path.parent, 0o700)
        if key:
            claims.enter_context(new_files(key_path, hint=hint))
            write_key(key_path, key)
        try:
            yield
        except (Unanswered, KeyboardInterrupt):
            if not isinstance(ledger, Path):
                # The server may have made the campaign, which would be no use without its key.
                claims.close()
            raise


def make_folder(path: Path, mode: int = 0o777) -> None:
    try:
        path.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise LedgerError(f"cannot make the folder {path}: {error.strerror}", "check that it can be written") from error


@contextmanager
def _new_database(path: Path, hint: str) -> Iterator[None]:
    with new_files(path, hint=hint), ExitStack() as on_failure:
        # SQLite leaves these when the disk is full.
        for suffix in ("-wal", "-shm", "-journal"):
            on_failure.callback(Path(f"{path}{suffix}").unlink, missing_ok=True)
        yield
        on_failure.pop_all()
