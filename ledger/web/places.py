"""Where the desk writes the site, the mails and the backups, and when it last did.

These belong to one computer and not to the campaign, so they are kept in a small file beside the key.
"""

import json
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from flask import request

from ledger import Campaign, LedgerError

_USUAL = {"site": "site", "outbox": "outbox", "backups": "backups"}


def new_folder_in(parent: Path, day: date, issue: int) -> Path:
    """A name that is not taken yet, such as 2027-01-15-issue-2."""
    name = f"{day:%Y-%m-%d}-issue-{issue}"
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(parent / each for each in names if not (parent / each).exists())


class Places:
    def __init__(self, campaign_or_key: Campaign | Path) -> None:
        key = campaign_or_key if isinstance(campaign_or_key, Path) else campaign_or_key.key_path
        self._file = key.resolve().with_suffix(".desk.json")

    def notes(self) -> dict[str, str]:
        """Nothing depends on them, so a file that is missing or damaged is as good as an empty one."""
        with suppress(OSError, ValueError, AttributeError):
            return {key: str(value) for key, value in json.loads(self._file.read_bytes()).items()}
        return {}

    def note(self, **notes: str) -> None:
        with suppress(OSError):
            self._file.write_text(json.dumps(self.notes() | notes, indent=2), encoding="utf-8")

    def folder(self, purpose: str) -> Path:
        return self._file.parent / self.notes().get(purpose, _USUAL[purpose])

    def chosen(self, purpose: str) -> Path:
        """The folder that a form names, or else the usual one."""
        return self.named_in(purpose) if request.form.get(purpose, "").strip('" ') else self.folder(purpose)

    def named_in(self, field: str) -> Path:
        # Windows copies a path with quotes around it.
        written = request.form[field].strip().strip('"')
        if "://" in written or not written.isprintable():
            raise LedgerError("that is no folder on this computer", f"name one such as {self.folder('backups')}")
        try:
            return self._file.parent / Path(written).expanduser()
        except RuntimeError as error:
            raise LedgerError(f"there is no folder {written}", "give its whole path") from error

    def remember(self, purpose: str, folder: Path, **notes: str) -> None:
        """One beside the key is kept by its name, so that it moves with the campaign."""
        home = self._file.parent
        self.note(**{purpose: str(folder.relative_to(home) if folder.is_relative_to(home) else folder)}, **notes)
