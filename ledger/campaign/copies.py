"""`campaign.export`, `campaign.backup` and `campaign.rekey`"""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from events.base import Rolling
from events.campaign import KeyChanged
from events.errors import LedgerError
from events.kinds import stored_names
from events.records import readable
from ledger.audit.structure import endorsed
from ledger.files.forms import as_text
from ledger.files.text import StrPath
from ledger.keys import Key, add_to_key, fitting_key, make_secret, require_no_key_nearby
from ledger.seals import seal_bytes
from ledger.store.export import Progress, end_export, is_export, no_progress, write_export
from ledger.store.files import replacing
from ledger.store.founding import founding, make_folder, new_key
from ledger.store.listing import Listing
from ledger.store.locations import Hosted, file_path, hosted_key_path, hosted_keys, is_url
from ledger.transactions.workspace import CommandGroup
from projections.cast import teams_in


class Export(Struct, frozen=True):
    path: Path
    events: int
    withheld: int


class Backup(Struct, frozen=True):
    """Where a backup was written.

    `ledger` is a path, or a URL without its password. `key` is None if there was no key file to copy.
    """

    ledger: Path | str
    key: Path | None


class KeyChange(Struct, frozen=True):
    """The result of a change of key.

    `unprovable` lists the addresses of the rolls whose seed went with a lost key. `needs_an_order` says that the open
    turn can be proved only if an order arrives from now on.
    """

    key: Path
    endorsed: bool
    commitment: str
    unprovable: list[str]
    needs_an_order: bool


class Copies(CommandGroup):
    def export(self, file: StrPath, *, progress: Progress = no_progress) -> Export:
        """Writes the players' copy. It replaces an earlier export, and no other file."""
        workspace, path = self._workspace, file_path(file, "an export")
        key, ledger = workspace.key(), workspace.store.database.location
        # The ledger's own file must not be opened here: closing it would drop SQLite's locks on it.
        is_ledger = isinstance(ledger, Path) and path.exists() and path.samefile(ledger)
        if path.exists() and (is_ledger or path.is_dir() or (path.stat().st_size and not is_export(path))):
            raise LedgerError(f"{path} exists, and is not an export", "choose another name")

        def write(listing: Listing) -> Export:
            canon = workspace.canon_of(listing)
            with replacing(path) as draft, draft.open("wb") as out:
                length, digest, events, withheld = write_export(workspace.store, listing, canon, out, progress)
                end_export(out, seal_bytes(key, canon.first_state().id, canon.head(), length, digest))
                # It is meant to be read by others.
                draft.chmod(0o644)
            return Export(path, events, withheld)

        return workspace.retry_on_conflict(write)

    def backup(self, folder: StrPath) -> Backup:
        """Writes the referee's full copy, with the key, to a folder or a PostgreSQL URL.

        It is consistent even while another process writes.
        """
        workspace, database = self._workspace, self._workspace.store.database
        workspace.require_ledger()
        key = workspace.key_if_held()
        ledger, key_path = self._places(folder)
        # A campaign that goes back to a server finds the key that it had there.
        returning = isinstance(ledger, Hosted) and key_path.exists()
        hint = "a backup is never overwritten; choose a new folder"
        with founding(ledger, key_path, None if returning else key, hint):
            database.copy_to(ledger)
            # The key may have been changed meanwhile.
            if key:
                add_to_key(key_path, workspace.key())
        return Backup(ledger if isinstance(ledger, Path) else str(ledger), key_path if key else None)

    def _places(self, folder: StrPath) -> tuple[Path | Hosted, Path]:
        store = self._workspace.store
        if is_url(folder):
            return Hosted(os.fspath(folder)), hosted_key_path(store.campaign_id())
        make_folder(Path(folder))
        source = store.database.location
        ledger = Path(folder, source.name if isinstance(source, Path) else "campaign.db")
        return ledger, ledger.with_suffix(".key")

    def rekey(self, *, reason: str = "") -> KeyChange:
        """Changes the key, in public. With no key file, it takes the old key as lost, unless that is found nearby."""
        workspace, reason = self._workspace, as_text(reason)
        workspace.require_ledger()
        old = self._key_unless_lost()
        new = Key(make_secret(), old.secrets if old else ())

        def change(listing: Listing) -> KeyChange:
            transaction = workspace.begin(listing, listing.canon, new)
            state = transaction.state
            if old and state.public_key != old.public:
                raise LedgerError("the key was changed meanwhile", "see campaign log --kind key-changed")
            lost = tuple(each.digest for each in state.unrevealed if not new.seed(each))
            endorsement = old.sign(endorsed(state.id, transaction.draft.hash, new.public)) if old else None
            transaction.make(KeyChanged(new.public, endorsement, lost, reason, issue=transaction.issue))
            # Whoever has the old key can foresee its seeds.
            transaction.commit_seed()
            unprovable = self._rolls_from(lost)
            workspace.commit([transaction], listing)
            return KeyChange(
                workspace.key_path,
                bool(old),
                state.commitment.digest.hex(),
                unprovable,
                bool(teams_in(state)),
            )

        # The file comes first, and keeps the old secrets, so that it fits whether or not the event is stored.
        if old:
            add_to_key(workspace.key_path, new)
            return workspace.retry_on_conflict(change)
        with new_key(workspace.key_path, new, "try again"):
            return workspace.retry_on_conflict(change)

    def _key_unless_lost(self) -> Key | None:
        """The present key. A key that is declared lost cannot be taken back, so it is looked for first."""
        workspace = self._workspace
        ledger, public_key = workspace.store.database.location, workspace.timeline(None).state().public_key
        if not fitting_key([workspace.key_path], public_key):
            folders = [ledger.parent] if isinstance(ledger, Path) else []
            # There may be no home folder.
            with suppress(RuntimeError):
                folders.append(hosted_keys())
            named = [Path(os.environ["CAMPAIGN_KEY"])] if os.environ.get("CAMPAIGN_KEY") else []
            require_no_key_nearby(workspace.key_path, public_key, folders, named)
        return workspace.key_if_held()

    def _rolls_from(self, commitments: tuple[bytes, ...]) -> list[str]:
        canon = self._workspace.timeline(None)
        decisions = readable(canon.records(kinds=stored_names(Rolling))) if commitments else ()
        return [
            roll.address
            for record, decision in decisions
            if isinstance(decision, Rolling) and decision.draw.commitment in commitments
            for roll in canon.commit_at(record.position).rolls()
            if roll.source == "derived"
        ]


COMMANDS = Copies
