"""`Campaign`: the way in to the library."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from events import limits
from events.campaign import FORMAT, CampaignStarted
from events.errors import LedgerError
from events.timelines import FIRST_TIMELINE
from ledger.campaign.commands import Commands
from ledger.campaign.desk import Clock, Desk, system_clock
from ledger.campaign.play import Play, new_commitment, new_id
from ledger.files.forms import as_name, as_number
from ledger.files.rules_file import default_rules, read_rules
from ledger.files.table_file import default_tables
from ledger.files.text import StrPath
from ledger.files.times import default_deadline, read_zone
from ledger.keys import Key, hosted_key_path, make_secret
from ledger.store.files import open_store
from ledger.store.founding import founding
from ledger.store.locations import Location, file_path, locate
from ledger.store.store import create_store
from projections.state import initial_state
from replays.draft import Draft


class Campaign(Commands):
    """Get one from `Campaign.open` or `Campaign.new`. Methods raise `LedgerError`, and never print."""

    @classmethod
    def open(cls, ledger: StrPath = "campaign.db", *, key: StrPath | None = None, clock: Clock = system_clock) -> Self:
        """`ledger` is a file, an export or a PostgreSQL URL. `clock` gives the time, with its zone."""
        location = locate(ledger)
        store = open_store(location)
        with ExitStack() as on_failure:
            on_failure.callback(store.close)
            desk = Desk(store, _key_path(location, key, store.campaign_id), clock)
            on_failure.pop_all()
        return cls(desk)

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
        location, zone, now = locate(ledger), read_zone(zone), clock()
        first_issue, signer = as_number(1, limits.AMOUNT // 2)(first_issue), Key(make_secret(secret))
        started = CampaignStarted(
            FORMAT,
            new_id(),
            as_name(title),
            zone,
            default_rules() if rules is None else read_rules(rules),
            signer.public,
            new_commitment(signer, secret is not None, FIRST_TIMELINE, first_issue, 0),
            default_deadline(now, zone),
            chosen_secret=secret is not None,
            tables=default_tables(),
            issue=first_issue,
        )
        play = Play(Draft(FIRST_TIMELINE, initial_state(started), None), signer, now, is_canon=True)
        play.make(started)
        key_path = _key_path(location, key, lambda: started.id)
        with founding(location, key_path, signer, "start in another folder, or name new files with --ledger and --key"):
            create_store(location, play.draft)
        return cls.open(ledger, key=key, clock=clock)

    @property
    def key_path(self) -> Path:
        """Where the key is looked for."""
        return self._desk.key_path

    def close(self) -> None:
        self._desk.store.close()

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
