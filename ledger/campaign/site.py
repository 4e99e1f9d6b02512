"""`campaign.site`"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from events.errors import LedgerError
from ledger.files.text import StrPath
from ledger.publish.site.build import SiteBuilder
from ledger.publish.site.folder import install, own_files
from ledger.publish.site.links import EXPORT
from ledger.publish.site.source import add_side_timelines, before_issue
from ledger.publish.site.timelines import Tree
from ledger.seals import seal_bytes
from ledger.store.export import Progress, end_export, load_export, no_progress, require_intact, write_export
from ledger.store.listing import Listing
from ledger.timelines.publishing import choose, published
from ledger.transactions.inputs import several
from ledger.transactions.workspace import CommandGroup


class Site(Struct, frozen=True):
    """What a build of the site wrote.

    `export` is None if there was no key to seal one. `removed` counts the stale files of an earlier build.
    """

    index: Path
    pages: int
    export: Path | None
    removed: int
    warnings: list[str]


class Sites(CommandGroup):
    def publish(self, name: str, *, withdraw: bool = False) -> list[str]:
        """Has every later build of the site show a What If?, or no longer. Returns all those that it will show."""
        workspace, store = self._workspace, self._workspace.store
        workspace.require_ledger()
        workspace.retry_on_conflict(lambda listing: choose(store, listing, name, shown=not withdraw))
        return published(store, store.listing())

    def site(self, folder: StrPath, *, publish: Sequence[str] = (), progress: Progress = no_progress) -> Site:
        """Writes static pages for the players. `publish` names What Ifs to show this once, besides those published."""
        require_intact(self._workspace.store)
        if folder == "":
            raise LedgerError("the site's folder has no name", "name one, such as site")
        place = Path(folder)
        try:
            own_files(place)
            with TemporaryDirectory(prefix="campaign-site-") as temporary, _collecting_seldom():
                pages, warnings = self._build(Path(temporary), publish, progress)
                export = place / EXPORT if Path(temporary, EXPORT).exists() else None
                return Site(place / "index.html", pages, export, install(Path(temporary), place), warnings)
        except OSError as error:
            raise LedgerError(
                f"cannot write the site to {place}: {error.strerror}", "check the path, and that the disk has room"
            ) from error

    def _build(self, folder: Path, publish: Sequence[str], progress: Progress) -> tuple[int, list[str]]:
        store, export = self._workspace.store, folder / EXPORT
        listing, is_sealed = self._workspace.retry_on_conflict(lambda listing: (listing, self._export(listing, export)))
        with closing(load_export(export)) as copy:
            if not is_sealed:
                export.unlink()
            copy.take_snapshots()
            open_issue = copy.timeline(listing, listing.canon).state().issue
            asked = (name for name in map(listing.find, several(publish)) if name not in listing.reigns)
            names = [*asked, *published(store, listing)]
            ends = {name: before_issue(store.timeline(listing, name), open_issue) for name in names}
            add_side_timelines(copy, store, listing, ends)
            builder = SiteBuilder(copy, ends, folder)
            return builder.write(progress), list(_warnings(builder.tree, open_issue, is_sealed))

    def _export(self, listing: Listing, path: Path) -> bool:
        """Writes the site's export, and returns whether it is sealed.

        If the ledger is itself an export, it is written out as it was, under the seal that it came with.
        """
        store, key, canon = self._workspace.store, self._workspace.key_if_held(), self._workspace.canon_of(listing)
        with path.open("wb") as file:
            length, digest, _, _ = write_export(store, listing, canon, file, no_progress)
            seal = seal_bytes(key, canon.first_state().id, canon.head(), length, digest) if key else b""
            if store.export and (length, digest) == (store.export.length, store.export.digest):
                seal = store.export.seal
            end_export(file, seal)
        return bool(seal)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A build makes millions of short-lived objects and few cycles, so looking for cycles as usual wastes time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _warnings(tree: Tree, open_issue: int, is_sealed: bool) -> Iterator[str]:
    for name in (each.name for each in tree.branches if each.first is None and not each.retcon):
        yield f"{name} differs only from issue {open_issue} on, so the site gives just its name until that is resolved"
    if not is_sealed:
        yield "there is no key file to seal an export, so the site offers none"
    elif tree.is_reopened:
        yield f"a former canon resolved issue {open_issue}, so the site's export holds that issue's orders and foes"


COMMANDS = Sites
