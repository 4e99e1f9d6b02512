"""`Campaign`: the way in to the library."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from events.errors import LedgerError
from events.games import ALWAYS_IN_PLAY, GAMES
from ledger.campaign.commands import Commands
from ledger.campaign.restoration import Restoration
from ledger.files.text import StrPath
from ledger.store.files import open_store
from ledger.store.locations import Location, file_path, hosted_key_path, locate
from ledger.store.store import create_store
from ledger.transactions.workspace import Cautioned, Clock, Workspace, system_clock


class Campaign(Commands):
    """An open campaign.

    Get one from `Campaign.open` or `Campaign.new`. Methods raise `LedgerError`, and never print.
    """

    @classmethod
    def open(
        cls,
        ledger: StrPath = "campaign.db",
        *,
        key: StrPath | None = None,
        clock: Clock = system_clock,
        caution: Cautioned | None = None,
    ) -> Self:
        """Opens an existing campaign.

        `ledger` is a file, an export or a PostgreSQL URL. `clock` gives the time, with its zone.

        `caution` is called with each warning just before something is recorded. If it raises, nothing is.
        """
        location = locate(ledger)
        store = open_store(location)
        with ExitStack() as on_failure:
            on_failure.callback(store.close)
            workspace = Workspace(store, _key_path(location, key, store.campaign_id), clock, caution)
            on_failure.pop_all()
        return cls(workspace)

    @classmethod
    def new(
        cls,
        title: str,
        ledger: StrPath = "campaign.db",
        *,
        key: StrPath | None = None,
        rules: StrPath | BinaryIO | None = None,
        zone: str = "UTC",
        first_issue: int = 1,
        secret: str | None = None,
        clock: Clock = system_clock,
    ) -> Self:
        """Creates the ledger and its key, and never overwrites either. `secret` is for demos and tests."""
        from ledger.store.founding import founding
        from ledger.store.sqlite import why_shared
        from ledger.transactions.opening import opening

        location, transaction = locate(ledger), opening(title, rules, zone, first_issue, secret, clock())
        if isinstance(location, Path) and (refusal := why_shared(location)):
            raise refusal
        key_path = _key_path(location, key, lambda: transaction.state.id)
        hint = "start in another folder, or name new files with --ledger and --key"
        with founding(location, key_path, transaction.key, hint):
            create_store(location, transaction.draft)
        return cls.open(ledger, key=key, clock=clock)

    @staticmethod
    def restore(
        folder: StrPath,
        ledger: StrPath = "campaign.db",
        *,
        key: StrPath | None = None,
        clock: Clock = system_clock,
        progress: Callable[[int, int], None] | None = None,
    ) -> Restoration:
        """Checks a backup and puts it at `ledger`, which must not be open. It keeps the files that it replaces."""
        from ledger.campaign.restoring import restore

        location = locate(ledger)
        return restore(folder, location, lambda id: _key_path(location, key, lambda: id), clock(), progress)

    @staticmethod
    def demo(folder: StrPath, *, game: str = ALWAYS_IN_PLAY, tell: Callable[[str], None] | None = None) -> Path:
        """Plays an example into a folder, and returns its ledger's path. `tell` hears the news as it is made."""
        from projections.names import find

        demo = GAMES[find(game, {name: [name] for name in GAMES}, "game")].load("demo").DEMO
        ledger: Path = demo.play(folder, tell or (lambda _news: None))
        return ledger

    @property
    def key_path(self) -> Path:
        """Where the key is looked for."""
        return self._workspace.key_path

    def close(self) -> None:
        self._workspace.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()


def _key_path(ledger: Location, key: StrPath | None, campaign_id: Callable[[], bytes]) -> Path:
    if not isinstance(ledger, Path):
        return hosted_key_path(campaign_id()) if key is None else file_path(key, "a key")
    path = ledger.with_suffix(".key") if key is None else file_path(key, "a key")
    if path.resolve() == ledger.resolve():
        raise LedgerError(f"{path} cannot be both the ledger and its key", "give the ledger a name ending in .db")
    return path
