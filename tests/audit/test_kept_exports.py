import os
import shutil
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from ledger.store import kept_exports
from tests.campaigns import sql


@pytest.fixture
def cache(played, tmp_path, monkeypatch):
    """The cache's folder, with an export in ./players that is large enough to be kept."""
    played.export("players")
    monkeypatch.setattr(kept_exports, "LEAST_BYTES", 0)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "campaign-ledger"


def standings_of(path):
    with Campaign.open(path) as copy:
        return copy.standings()


def test_a_second_look_loads_nothing_and_shows_the_same(played, cache, monkeypatch):
    assert standings_of("players") == played.standings()
    monkeypatch.setattr("ledger.store.export._load", None)
    with Campaign.open(shutil.copy("players", "renamed")) as copy:
        assert (copy.standings(), copy.log()[-1]) == (played.standings(), played.log()[-1])
        assert copy.what_if("again", rerolls=["1"]).diff.rolls
    assert len(list(cache.iterdir())) == 1


@pytest.mark.parametrize("at", [3_000, -1], ids=["in an event", "in the seal"])
def test_an_export_that_is_changed_after_it_was_kept_is_refused(cache, cli, at):
    standings_of("players")
    was, data = Path("players").stat(), bytearray(Path("players").read_bytes())
    data[at] ^= 1
    Path("players").write_bytes(data)
    os.utime("players", ns=(was.st_atime_ns, was.st_mtime_ns))
    assert [cli("--ledger players verify").status for _ in range(2)] == [1, 1]
    if at > 0:
        assert cli("--ledger players standings").status == 1


def test_verify_checks_the_export_and_not_what_was_kept(played, cache):
    with Campaign.open("players") as copy:
        first = copy.verify()
    [kept] = cache.iterdir()
    sql(kept, "DELETE FROM stored_events WHERE originator_version = 7")
    with Campaign.open("players") as copy:
        assert copy.verify() == copy.verify(drop_snapshots=True) == first
        played.story("Later")
        played.export("players")
        with pytest.raises(LedgerError, match="has changed since it was opened"):
            copy.verify()


def test_a_kept_copy_that_cannot_be_opened_is_made_again(played, cache):
    standings_of("players")
    [kept] = cache.iterdir()
    kept.write_bytes(b"rubbish")
    assert (standings_of("players"), kept.stat().st_size > 1_000) == (played.standings(), True)


def test_an_export_is_read_even_if_nothing_can_be_kept(played, cache):
    cache.parent.write_text("A file is in the way")
    assert standings_of("players") == played.standings()


def test_only_the_latest_few_are_kept(played, cache):
    for number in range(kept_exports.MOST_KEPT + 2):
        played.story(f"Story {number}")
        played.export("players")
        standings_of("players")
    assert len(list(cache.iterdir())) == kept_exports.MOST_KEPT
