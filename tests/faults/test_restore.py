"""Putting a backup back, over whatever has become of the ledger."""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.faults.processes import Process, around_the_commit, run, with_room_for, without_privilege
from tests.store.fixtures import only_on_a_server
from tests.store.places import InFile

LEDGER, LOG, KEY = Path("campaign.db"), Path("campaign.db-wal"), Path("campaign.key")


# `make stress` sets FAULT_ROUNDS, and then no step is passed over.
STRIDE = 1 if "FAULT_ROUNDS" in os.environ else 4


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def files(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def last_words():
    """The ledger's last event, after checking that it verifies and that its key fits."""
    with Campaign.open() as campaign:
        campaign.verify()
        said = campaign.log()[-1].summary
        campaign.story("And on")
    return said


@pytest.fixture
def killed(second_issue):
    """A backup in ./saved, and a ledger that went on with a new key, and was killed with a story in its log."""
    InFile().fill_from(second_issue)
    with Campaign.open() as campaign:
        campaign.backup("saved")
        campaign.rekey()
    run("story Later", around_the_commit(lambda: None, die))
    assert LOG.stat().st_size


def overwrite(start, data):
    with LEDGER.open("r+b") as file:
        file.seek(start)
        file.write(data)


MISHAPS = {
    "only killed": lambda: None,
    "backup copied over it": lambda: shutil.copy("saved/campaign.db", LEDGER),
    "deleted": LEDGER.unlink,
    "emptied": lambda: LEDGER.write_bytes(b""),
    "cut short": lambda: os.truncate(LEDGER, 10_000),
    "header lost": lambda: overwrite(0, b"?" * 100),
    "header and log lost": lambda: (overwrite(0, b"?" * 100), LOG.unlink()),
    "tables lost": lambda: (overwrite(100, b"?" * 9_000), LOG.unlink()),
    "version garbled": lambda: (overwrite(18, b"\x09"), LOG.unlink()),
    "column renamed": lambda: InFile().sql("ALTER TABLE stored_snapshots RENAME topic TO tonic"),
    "key lost": KEY.unlink,
    "key garbled": lambda: KEY.write_bytes(b"\xff\xfe"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_backup_is_put_back_and_what_it_replaces_is_kept_byte_for_byte(killed, mishap):
    MISHAPS[mishap]()
    before, backup = files(), files("saved")
    done = Campaign.restore("saved")
    kept = files(done.kept)
    # The log's index holds nothing of its own.
    for name in before.keys() - {"campaign.db-shm"}:
        assert kept[name] == before[name], name
    assert (done.key, done.issue, files("saved"), set(files())) == (KEY, 2, backup, {LEDGER.name, KEY.name})
    assert InFile().rows() == InFile("saved").rows()
    assert "Meanwhile" in last_words()


def test_a_restore_is_taken_back_by_restoring_what_it_kept(killed, cli):
    ran = cli("restore saved")
    [kept] = Path().glob("campaign-replaced-*")
    assert (f"kept in {kept}" in ran.out, "another key" in ran.err) == (True, True)
    back = Campaign.restore(kept)
    assert (back.warnings, back.kept != kept, "Later" in last_words()) == ([], True, True)


def test_it_warns_of_dice_that_have_become_public(killed):
    with Campaign.open() as campaign:
        campaign.issue.resolve(force=True)
    assert "issue 2 was resolved after the backup" in Campaign.restore("saved").warnings[-1]


def test_a_backup_without_a_key_uses_the_present_one_or_says_that_none_fits(killed):
    Path("saved/campaign.key").unlink()
    assert Campaign.restore("saved").key == KEY
    elsewhere = Campaign.restore("saved", "new/other.db")
    assert (elsewhere.key, elsewhere.kept, "no key that fits" in elsewhere.warnings[0]) == (None, None, True)


def test_a_bad_snapshot_does_not_spoil_a_backup(killed):
    InFile("saved").sql("UPDATE stored_snapshots SET state = x'00'")
    with Campaign.open("saved/campaign.db") as backup, pytest.raises(LedgerError, match="snapshot"):
        backup.verify()
    Campaign.restore("saved")
    assert "Meanwhile" in last_words()


def test_a_bad_backup_or_the_wrong_one_changes_nothing(killed):
    with Campaign.open() as campaign:
        campaign.export("season.export")
        campaign.backup("all/gap")
    InFile("all/gap").sql("DELETE FROM stored_events WHERE originator_version = 20")
    Path("other").mkdir()
    Campaign.new("Other", "other/other.db").close()
    before = files(), sorted(Path().iterdir())
    for backup, ledger, cause in [
        ("all/gap", LEDGER, "fails its check, so nothing was restored: .*position 20"),
        ("all", LEDGER, "holds no ledger"),
        ("nowhere", LEDGER, "there is no backup"),
        (".", LEDGER, "the ledger itself"),
        ("season.export", LEDGER, "is an export"),
        ("other", LEDGER, "another campaign"),
        ("saved", "season.export", "is an export"),
        ("saved", "other", "is a folder"),
    ]:
        with pytest.raises(LedgerError, match=cause):
            Campaign.restore(backup, ledger)
        assert (files(), sorted(Path().iterdir())) == before


def test_it_is_refused_while_another_program_has_the_ledger_open(killed, monkeypatch):
    monkeypatch.setattr("ledger.store.swapping._WAIT_SECONDS", 0)
    (reached, there), (go_on, released) = os.pipe(), os.pipe()
    other = Process("story Last", around_the_commit(lambda: (os.write(there, b"."), os.read(go_on, 1)), lambda: None))
    os.read(reached, 1)
    try:
        with pytest.raises(LedgerError, match=r"another program has campaign\.db open"):
            Campaign.restore("saved")
    finally:
        os.write(released, b".")
    assert other.end().status == 0
    with Campaign.open(), pytest.raises(LedgerError, match="another program"):
        Campaign.restore("saved")
    assert ("Last" in last_words(), list(Path().glob("*replaced*"))) == (True, [])


def dying_at_step(number):
    """A step is anything done to a file from the moment when the old ones begin to be kept."""
    steps = []

    def watch(event, about):
        is_step = event in ("open", "os.mkdir", "os.rename", "os.remove", "sqlite3.connect")
        if is_step and (steps or str(about[0]).endswith("kept")):
            steps.append(event)
            if len(steps) == number:
                die()

    return lambda: sys.addaudithook(watch)


@pytest.mark.parametrize("mishap", ["only killed", "header and log lost"])
def test_a_kill_at_any_step_loses_nothing_and_the_command_can_be_run_again(killed, mishap, tmp_path, monkeypatch):
    MISHAPS[mishap]()
    before, wanted = files(), InFile("saved").rows()
    line = f"restore {tmp_path / 'saved'}"
    for step in count(1, STRIDE):
        (folder := tmp_path / str(step)).mkdir()
        monkeypatch.chdir(folder)
        for name, data in before.items():
            Path(name).write_bytes(data)
        if run(line, dying_at_step(step)).status == 0:
            break
        copies = [files(each) for each in (".", *Path().glob("campaign-replaced-*"))]
        assert any(all(copy.get(each.name) == before.get(each.name) for each in (LEDGER, KEY)) for copy in copies)
        if mishap == "only killed":
            assert last_words().endswith(("Later", "Meanwhile"))
        Campaign.restore(tmp_path / "saved")
        assert (InFile().rows(), list(Path().glob(".*"))) == (wanted, [])
    assert step > 10


def test_with_no_room_nothing_is_replaced(killed):
    assert "the disk has room" in run("restore saved", with_room_for(50_000)).complaint
    assert ("Later" in last_words(), list(Path().glob(".*"))) == (True, [])


def test_a_read_only_ledger_is_not_replaced(killed):
    LEDGER.chmod(0o400)
    assert "writable" in run("restore saved", without_privilege).complaint
    assert list(Path().glob("*replaced*")) == []


@only_on_a_server
def test_on_a_server_it_makes_a_new_campaign_and_replaces_none(ledger, second_issue):
    assert "give another name" in ledger.refusal(Campaign.restore, second_issue, ledger.location)
    done = Campaign.restore(second_issue, f"{ledger.location}-2")
    with Campaign.open(f"{ledger.location}-2") as campaign:
        assert (done.kept, done.key, campaign.story("Hello")[0].kind) == (None, campaign.key_path, "story")
    Campaign.restore(ledger.location)
    assert "Meanwhile" in last_words()
