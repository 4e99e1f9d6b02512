"""The folder that holds a site. A list in it says which files are the site's own."""

import filecmp
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from events.errors import LedgerError
from ledger.store.files import replacing
from projections.words import counted

MANIFEST = ".campaign-site"
_HEADING = "# campaign site wrote these files. It replaces or removes them, and no others."
# What a host, git or a file manager keeps beside a site.
_LEFT_ALONE = {
    MANIFEST, "CNAME", ".nojekyll", ".htaccess", ".htpasswd", ".well-known",
    ".git", ".gitattributes", ".gitignore", ".DS_Store", "Thumbs.db", "desktop.ini",
}  # fmt: skip


def own_files(folder: Path) -> set[str]:
    """The files of an earlier build. Refuses a folder with anything else, which would be published with the site."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise LedgerError(f"{folder} is a file", "name a new or empty folder for the site")
    manifest, entries = folder / MANIFEST, [each for each in folder.iterdir() if each.name not in _LEFT_ALONE]
    listed = {MANIFEST, *(manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else ())}
    own = {each.name for each in entries if _meant_for(each.name) in listed and each.is_file()}
    if others := sorted(each.name for each in entries if each.name not in own):
        more = f" and {counted(len(others) - 1, 'other thing')}" if len(others) > 1 else ""
        raise LedgerError(
            f"{folder} holds {others[0]}{more}, which campaign site did not write",
            "name a new or empty folder, or move out what is not part of the site",
        )
    return own


def _meant_for(name: str) -> str:
    """The name of the file that a draft was to become. A build that was killed may have left such a draft."""
    return re.sub(r"^\.(.+)\.\d+\.part$", r"\1", name)


def install(built: Path, folder: Path) -> int:
    """Copies a built site into its folder, and returns how many stale files it removed.

    An unchanged file is not touched, so an upload can skip it.
    """
    old, new = own_files(folder), {each.name for each in built.iterdir()}
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a build that is cut short leaves nothing that the next would refuse.
    _list(folder, old | new)
    for name in old - new:
        (folder / name).unlink()
    for name in sorted(new):
        if name not in old or not filecmp.cmp(built / name, folder / name, shallow=False):
            with replacing(folder / name) as draft:
                shutil.copyfile(built / name, draft)
                draft.chmod(0o644)
    _list(folder, new)
    return len(old - new)


def _list(folder: Path, names: Iterable[str]) -> None:
    with replacing(folder / MANIFEST) as draft:
        draft.write_text("\n".join([_HEADING, *sorted(names), ""]), "utf-8", newline="\n")
        draft.chmod(0o644)
