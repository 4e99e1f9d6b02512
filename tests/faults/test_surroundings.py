"""A full disk, a read-only folder, a closed pipe and an early Ctrl-C."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ledger.store.database import Database
from tests.faults.processes import COMMANDS, around_the_commit, run, with_room_for, without_privilege
from tests.store.fixtures import only_in_a_file, only_on_a_server
from tests.store.places import InFile


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@only_in_a_file
@pytest.mark.parametrize("name", COMMANDS)
def test_a_disk_that_fills_at_any_point_loses_nothing(ledger, second_issue, name):
    before, statuses = ledger.rows(), set()
    for room in (0, 4_096, 32_768, 40_000, 65_536, 1_000_000):
        ledger.fill_from(second_issue)
        ended = run(COMMANDS[name], with_room_for(room))
        assert ended.status == 0 or "check that the disk has room" in ended.complaint
        with ledger.open() as campaign:
            campaign.verify()
        assert (ledger.rows() == before) == bool(ended.status)
        statuses.add(ended.status)
    assert statuses == {0, 1}


@only_in_a_file
@pytest.mark.parametrize(
    ("line", "room"),
    [
        *[("--ledger new.db new Test", room) for room in (0, 200, 8_192, 30_000)],
        ("backup copy", 40_000),
        ("export season.export", 40_000),
    ],
)
def test_a_file_that_there_is_no_room_for_is_not_left_half_made(ledger, cli, line, room):
    assert cli("export season.export").status == 0
    before = files()
    assert "that the disk has room" in run(line, with_room_for(room)).complaint
    assert files() == before


@only_in_a_file
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_ledger_on_a_full_disk_can_be_read_to_its_last_event(ledger, cli, was_killed):
    def end():
        if was_killed:
            os.kill(os.getpid(), signal.SIGKILL)

    assert cli("export season.export").status == 0
    run("story Latest", around_the_commit(lambda: None, end))
    lines = ["log", "standings", "verify", "bulletin", "diff main lucky", "--ledger season.export verify"]
    ended = [run(line, with_room_for(0)) for line in lines]
    assert "the disk has room" in run("story Hello", with_room_for(0)).complaint
    assert "Latest" in ended[0].out
    assert [(each.status, each.out) for each in ended] == [(0, cli(line).out) for line in lines]


@only_in_a_file
def test_a_ledger_on_a_full_disk_can_be_backed_up_to_another(ledger, monkeypatch):
    """The limit is lifted once the ledger is open, since it cannot be set for one disk alone."""
    copy_to = Database.copy_to

    def with_room(database, location):
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        copy_to(database, location)

    def with_room_for_a_key():
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000, resource.RLIM_INFINITY))

    monkeypatch.setattr(Database, "copy_to", with_room)
    assert run("backup other", with_room_for_a_key).status == 0
    assert InFile("other").rows() == ledger.rows()


@only_on_a_server
def test_a_servers_full_disk_is_reported(ledger):
    """The trigger raises the error that the server would."""
    full = "BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END"
    ledger.sql(f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ {full} $$")
    ledger.sql("CREATE TRIGGER no_room AFTER INSERT ON stored_events EXECUTE FUNCTION no_room()")
    before = ledger.rows()
    assert "the server's disk has room" in run(COMMANDS["issue resolve"]).complaint
    assert ledger.rows() == before


@only_in_a_file
@pytest.mark.parametrize(("path", "mode"), [(".", 0o500), ("campaign.db", 0o400)])
def test_a_read_only_ledger_can_be_read_and_says_why_it_cannot_be_written(ledger, cli, home, path, mode):
    standings, before = cli("standings").out, files()
    Path(path).chmod(mode)
    try:
        assert run("standings", without_privilege) == (0, standings, "")
        assert [run(line, without_privilege).status for line in ("verify", f"backup {home}")] == [0, 0]
        for line in COMMANDS.values():
            assert "writable" in run(line, without_privilege).complaint
    finally:
        Path(path).chmod(0o700)
    assert files() == before


@only_in_a_file
@pytest.mark.parametrize("line", ["--ledger shut/new.db new Test", "export shut/season.export", "backup shut/copy"])
def test_nothing_is_made_in_a_read_only_folder(ledger, line):
    Path("shut").mkdir(0o500)
    complaint = run(line, without_privilege).complaint
    assert ("Permission denied" in complaint, ".part" in complaint) == (True, False)


@only_in_a_file
def test_a_ledger_or_a_key_that_may_not_be_read_is_named(ledger):
    for name in ("campaign.key", "campaign.db"):
        Path(name).chmod(0)
        assert name in run("story Hello", without_privilege).complaint


def closed_pipe(*streams):
    def prepare():
        reader, writer = os.pipe()
        os.close(reader)
        for stream in streams:
            os.dup2(writer, stream)

    return prepare


@pytest.mark.parametrize("streams", [[1], [1, 2]])
def test_a_closed_pipe_ends_a_command_in_silence_and_its_work_stands(ledger, streams):
    for line in ("log", "log --format json", "--help", "story Hello"):
        assert run(line, closed_pipe(*streams)) == (1, "", "")
    assert run("team show Nobody", closed_pipe(2)) == (1, "", "")
    assert "Hello" in run("log --limit 1").out


def test_output_to_a_full_disk_says_that_the_work_may_be_done(ledger):
    ended = run(COMMANDS["orders submit"], lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), 1))
    assert "No space left on device\nHint: check that the disk has room; a command records" in ended.complaint
    assert run("orders status").out.count("received") == 3


def test_ctrl_c_while_the_program_is_loading_ends_it_cleanly():
    code = """
import signal, sys
from ledger.cli.__main__ import start
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == "click" and signal.raise_signal(signal.SIGINT))
start()"""
    ran = subprocess.run([sys.executable, "-c", code, "standings"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.splitlines()[0]) == (1, "Error: interrupted")
