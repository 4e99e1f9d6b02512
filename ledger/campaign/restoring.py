"""`Campaign.restore`. It takes no open campaign, since the ledger may be one that cannot be opened."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from msgspec import Struct

from events.errors import Damage, LedgerError
from events.timelines import Head
from ledger.audit.reigns import Reigns
from ledger.audit.verify import Verifier
from ledger.campaign.restoration import Restoration
from ledger.files.text import StrPath
from ledger.keys import Key, discard_if_unreadable, fitting_key, merge_into_key
from ledger.store.export import Progress, no_progress
from ledger.store.files import open_store
from ledger.store.founding import make_key_folder
from ledger.store.locations import Location, hosted_key_path, is_url, locate
from ledger.store.store import Store
from ledger.store.swapping import swap, workbench
from projections.state import State

_NO_KEY = "no key that fits was found, so nothing can be recorded until you give it with --key, or run campaign rekey"


class _Canon(Struct, frozen=True):
    state: State
    head: Head
    # The commitments whose seeds it, or a canon before it, is known to have revealed.
    revealed: set[bytes]


def restore(
    backup: StrPath, ledger: Location, key_path_of: Callable[[bytes], Path], now: datetime, progress: Progress | None
) -> Restoration:
    """Checks the backup, and puts it at `ledger`. `key_path_of` says where the key of a campaign's id belongs."""
    source, progress = _ledger_in(backup, ledger), progress or no_progress
    with closing(_open_backup(source)) as store:
        with _blaming(source):
            restored = _canon_of(store)
        present = _present_canon(ledger, restored.state)
        key_path = key_path_of(restored.state.id)
        backed_up = source.with_suffix(".key") if isinstance(source, Path) else hosted_key_path(restored.state.id)
        key = fitting_key([backed_up, key_path], restored.state.public_key)
        if isinstance(ledger, Path):
            kept = _onto_a_file(store, ledger, key_path, key, now, progress)
        else:
            _onto_a_server(store, ledger, key_path, key, progress)
            kept = None
        warnings = [] if key else [_NO_KEY]
        if not (present and _holds(store, present.head)):
            warnings += _what_is_lost(restored.state, present)
    return Restoration(
        ledger if isinstance(ledger, Path) else str(ledger),
        key_path if key else None,
        restored.state.title,
        restored.state.issue,
        restored.head.position,
        kept,
        warnings,
    )


def _ledger_in(folder: StrPath, ledger: Location) -> Location:
    """The backup's ledger. In a folder, that is the file with the ledger's name, or else the only .db file."""
    if is_url(folder):
        return locate(folder)
    backup = Path(folder)
    hint = "name a folder that campaign backup wrote, or the ledger in it"
    if backup.is_dir():
        namesake = backup / (ledger.name if isinstance(ledger, Path) else "campaign.db")
        found = [namesake] if namesake.is_file() else [each for each in backup.iterdir() if each.suffix == ".db"]
        if len(found) != 1:
            if inner := sorted(backup.glob("*/*.db")):
                hint = f"name one backup, such as {inner[-1].parent}"
            raise LedgerError(f"{backup} holds {'several ledgers' if found else 'no ledger'}", hint)
        [backup] = found
    if not backup.is_file():
        raise LedgerError(f"there is no backup at {backup}", hint)
    if isinstance(ledger, Path) and ledger.exists() and backup.samefile(ledger):
        raise LedgerError(f"{backup} is the ledger itself", hint)
    return backup


@contextmanager
def _blaming(source: Location) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        raise Damage(
            f"the backup {source} fails its check, so nothing was restored: {damage.message}",
            "try another backup; campaign verify, with this one as the --ledger, says whether it can be mended",
        ) from damage


def _open_backup(source: Location) -> Store:
    with _blaming(source):
        store = open_store(source, "read")
    if store.export:
        store.close()
        raise LedgerError(f"{source} is an export, which lacks the secrets", "name a folder that campaign backup wrote")
    return store


def _canon_of(store: Store) -> _Canon:
    listing = store.listing()
    canon = store.timeline(listing, listing.canon)
    revealed: set[bytes] = set()
    # Damage in its past must not hide which campaign a ledger is.
    with suppress(Damage):
        revealed = Reigns(store, listing).public_seeds()
    return _Canon(canon.state(), canon.head(), revealed)


def _present_canon(ledger: Location, restored: State) -> _Canon | None:
    """The canon that is to be replaced, if it can be read. It refuses what is sound and is not this campaign."""
    if not isinstance(ledger, Path) or not ledger.exists() or not ledger.stat().st_size:
        return None
    elsewhere = "name the campaign's own ledger, or a new file, with --ledger"
    if ledger.is_dir():
        raise LedgerError(f"{ledger} is a folder", elsewhere)
    try:
        with closing(open_store(ledger, "read")) as store:
            present, is_export = _canon_of(store), bool(store.export)
    except LedgerError:
        return None
    if is_export:
        raise LedgerError(f"{ledger} is an export", elsewhere)
    if present.state.id != restored.id:
        raise LedgerError(
            f'the backup is of "{restored.title}", and {ledger} is another campaign, "{present.state.title}"', elsewhere
        )
    return present


def _onto_a_file(
    backup: Store, ledger: Path, key_path: Path, key: Key | None, now: datetime, progress: Progress
) -> Path | None:
    name = f"{ledger.stem}-replaced-{now:%Y-%m-%d}"
    folders = (ledger.with_name(f"{name}-{number}") for number in count(1))
    keep_in = next(folder for folder in folders if not folder.exists())

    def place_key() -> None:
        # The file keeps the secrets that it had, so it fits whichever ledger a kill leaves.
        if key:
            discard_if_unreadable(key_path)
            merge_into_key(key_path, key)

    with workbench(ledger) as bench:
        copy = bench / "new.db"
        copy.touch(0o600)
        # The copy is what is checked, since it is what will be played on.
        with _blaming(backup.database.location):
            backup.database.copy_to(copy)
            with closing(open_store(copy)) as store:
                _check_and_mend(store, progress)
        kept = swap(ledger, copy, key_path, keep_in, place_key)
    return keep_in if kept else None


def _check_and_mend(copy: Store, progress: Progress) -> None:
    """Snapshots are only a cache, so a bad one is no reason to refuse a backup whose history is sound."""
    try:
        Verifier(copy, copy.listing(), progress).run()
    except Damage as damage:
        if "--drop-snapshots" not in damage.hint:
            raise
        copy.database.clear_snapshots()
        Verifier(copy, copy.listing(), progress).run()


def _onto_a_server(backup: Store, ledger: Location, key_path: Path, key: Key | None, progress: Progress) -> None:
    """Makes a new campaign there. Nothing on a server is ever replaced."""
    with _blaming(backup.database.location):
        Verifier(backup, backup.listing(), progress).run()
    if key:
        make_key_folder(key_path)
        merge_into_key(key_path, key)
    backup.database.copy_to(ledger)


def _holds(backup: Store, head: Head) -> bool:
    listing = backup.listing()
    if head.timeline not in listing.timelines:
        return False
    line = backup.timeline(listing, head.timeline)
    return head.position <= line.end and line.record(head.position).hash == head.hash


def _what_is_lost(restored: State, present: _Canon | None) -> Iterator[str]:
    issue = restored.issue
    # A new seed would void a lock, and a locked turn can come out only as it did.
    mend = "resolve it again, on the same round" if restored.lock else "campaign rekey commits new ones"
    yield "anything recorded after the backup is not in it, and seals sent since will show that; tell the players"
    if not present:
        yield f"if issue {issue} was resolved after the backup, its dice are public; {mend}"
    elif present.state.issue > issue or restored.commitment.digest in present.revealed:
        yield f"issue {issue} was resolved after the backup, so its dice may be public; {mend}"
    elif present.state.public_key != restored.public_key:
        yield "the backup has another key than the ledger had; if that key is no longer safe, run campaign rekey"
