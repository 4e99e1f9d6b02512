"""`campaign.site`"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from events.errors import LedgerError
from ledger.audit.seals import require_intact, seal_bytes
from ledger.campaign.audits import no_progress
from ledger.campaign.desk import Group
from ledger.campaign.inputs import several
from ledger.files.text import StrPath
from ledger.publish.site.build import Edition
from ledger.publish.site.folder import install, own_files
from ledger.publish.site.links import EXPORT
from ledger.publish.site.source import add_side_timelines
from ledger.store.export import Progress, end_export, load_export, write_export
from ledger.store.listing import Listing


class Site(Struct, frozen=True):
    """`export` is None if there was no key to seal one. `removed` counts the stale files of an earlier build."""

    index: Path
    pages: int
    export: Path | None
    removed: int
    warnings: list[str]


class Sites(Group):
    def site(self, folder: StrPath, *, publish: Sequence[str] = (), progress: Progress = no_progress) -> Site:
        """Static pages for the players. `publish` names the What If? timelines to show."""
        require_intact(self._desk.store)
        if folder == "":
            raise LedgerError("the site's folder has no name", "name one, such as site")
        place = Path(folder)
        try:
            own_files(place)
            with TemporaryDirectory(prefix="campaign-site-") as temporary:
                pages, warnings = self._build(Path(temporary), publish, progress)
                export = place / EXPORT if Path(temporary, EXPORT).exists() else None
                return Site(place / "index.html", pages, export, install(Path(temporary), place), warnings)
        except OSError as error:
            raise LedgerError(
                f"cannot write the site to {place}: {error.strerror}", "check the path, and that the disk has room"
            ) from error

    def _build(self, folder: Path, publish: Sequence[str], progress: Progress) -> tuple[int, list[str]]:
        store, export = self._desk.store, folder / EXPORT
        listing, is_sealed = self._desk.until_first(lambda listing: (listing, self._export(listing, export)))
        names = [name for name in dict.fromkeys(map(listing.find, several(publish))) if name not in listing.reigns]
        if names and store.export:
            raise LedgerError(f"the timeline {names[0]} is not in this export", "build from the referee's ledger")
        with closing(load_export(export)) as copy:
            if not is_sealed:
                export.unlink()
            open_issue = copy.timeline(copy.listing(), listing.canon).state().issue
            add_side_timelines(copy, store, listing, names, open_issue)
            warnings = [
                f"{name} forks in or after the open issue, so the site shows only its name until issue {open_issue} is resolved"
                for name in names
                if not copy.last_position(name)
            ]
            warnings += ["there is no key file to seal an export, so the site offers none"] * (not is_sealed)
            return Edition(copy, names, folder).write(progress), warnings

    def _export(self, listing: Listing, path: Path) -> bool:
        """Returns whether it is sealed. An export is written out again as it was, under the seal that it came with."""
        store, key, canon = self._desk.store, self._desk.key_if_held(), self._desk.canon_of(listing)
        with path.open("wb") as file:
            length, digest, _, _ = write_export(store, listing, canon, file, no_progress)
            seal = seal_bytes(key, canon.first_state().id, canon.head(), length, digest) if key else b""
            if store.export and (length, digest) == (store.export.length, store.export.digest):
                seal = store.export.seal
            end_export(file, seal)
        return bool(seal)
