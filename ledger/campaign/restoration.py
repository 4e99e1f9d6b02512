"""What `Campaign.restore` returns. It stands apart so that opening a campaign need not load the checks."""

from pathlib import Path

from msgspec import Struct


class Restoration(Struct, frozen=True):
    """A backup that was put back. Its canon ends at `position`, with `issue` open.

    `ledger` is a path, or a URL without its password. `key` is None if no key fits. `kept` is the folder with the
    files that were replaced, if there were any.
    """

    ledger: Path | str
    key: Path | None
    title: str
    issue: int
    position: int
    kept: Path | None
    warnings: list[str]
