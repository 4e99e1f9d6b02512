"""The campaigns that are measured: one seeded season of nine teams, copied as it reaches each size."""

import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from tests.campaigns import Clock, sql
from tests.games.mystery_men.random_play import RandomSeason


class Ledger(NamedTuple):
    path: Path
    events: int

    def without_snapshots(self):
        path = self.path.with_name("bare.db")
        if not path.exists():
            sql(shutil.copy(self.path, path), "DELETE FROM stored_snapshots")
        return Ledger(path, self.events)


def grow(folder, sizes):
    """Each copy has the next issue's orders in."""
    with RandomSeason(folder / "growing.db", 1, Clock(), teams=9, incidents=False) as season:
        for size in sizes:
            print(f"Playing to {size:,} events...", file=sys.stderr)
            while _length(season) < size:
                season.play(1)
            season.announce()
            for team in season.teams:
                season.send_orders(team)
            yield Ledger(season.campaign.backup(folder / str(size)).ledger, _length(season))


def _length(season):
    return season.campaign.log(limit=1)[0].position
