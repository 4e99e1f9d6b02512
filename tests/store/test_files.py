import stat
import subprocess
import sys
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import sql
from tests.store.fixtures import only_in_a_file


def test_new_makes_a_ledger_and_a_key_that_only_its_owner_can_read(tmp_path):
    Campaign.new("Test").close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["campaign.db", "campaign.key"]
    assert stat.S_IMODE(Path("campaign.key").stat().st_mode) == 0o600


@pytest.mark.parametrize("existing", ["campaign.db", "campaign.key"])
def test_new_never_overwrites_and_leaves_nothing_behind(tmp_path, existing):
    Path(existing).write_text("precious")
    with pytest.raises(LedgerError, match=f"{existing} already exists"):
        Campaign.new("Test")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(existing, "precious")]


@pytest.mark.parametrize(
    "options", [{"zone": "Mars"}, {"first_issue": 0}, {"rules": "missing.toml"}, {"key": "campaign.db"}]
)
def test_a_refused_new_creates_nothing(tmp_path, options):
    with pytest.raises(LedgerError):
        Campaign.new("Test", **options)
    assert list(tmp_path.iterdir()) == []


def test_a_missing_ledger_is_not_created(tmp_path):
    with pytest.raises(LedgerError, match="there is no ledger at"):
        Campaign.open()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("foreign", ["empty", "text", "database", "other eventsourcing"])
def test_a_foreign_file_is_refused_and_left_as_it_was(tmp_path, foreign):
    path = tmp_path / "campaign.db"
    path.write_text("" if foreign != "text" else "Dear diary. " * 100)
    if foreign == "database":
        sql(path, "CREATE TABLE recipes (name)")
    if foreign == "other eventsourcing":
        sql(path, "CREATE TABLE stored_events (originator_id, originator_version, topic, state)")
    before = path.read_bytes()
    with pytest.raises(LedgerError, match="is not a campaign ledger"):
        Campaign.open(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("name", ["game#1.db", "a b?.db", "señor%20.db", ":memory:", "x?mode=memory", "me@home.db"])
def test_any_file_name_is_the_file_that_is_used(tmp_path, name):
    Campaign.new("Test", name).close()
    with Campaign.open(name) as campaign:
        assert campaign.issue.show().issue == 1
    assert {path.name for path in tmp_path.iterdir()} == {name, Path(name).with_suffix(".key").name}


@only_in_a_file
def test_closing_leaves_everything_in_the_one_file(played, tmp_path):
    played.close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["campaign.db", "campaign.key"]


@pytest.mark.parametrize("name", ["my games", "season #1", "what if?", "Señor Niño", "100%25", "a&mode=memory"])
def test_every_file_of_a_campaign_can_be_in_an_oddly_named_folder(cli, name):
    Path(name).mkdir()
    ledger, copy, export = (Path(name, each) for each in (f"{name}.db", name, f"{name}.export"))
    for command in (("new", "Test"), ("story", "Hello"), ("backup", copy), ("export", export)):
        assert cli("--ledger", ledger, *command).status == 0
    for each in (ledger, copy / ledger.name, export):
        assert ("Hello" in cli("--ledger", each, "log").out, cli("--ledger", each, "verify").status) == (True, 0)
    made = {ledger, ledger.with_suffix(".key"), export, copy / ledger.name, copy / f"{name}.key"}
    assert {path for path in Path().rglob("*") if path.is_file()} == made


def test_opening_a_file_loads_nothing_of_postgresql_or_of_making_a_campaign():
    Campaign.new("Test").close()
    code = "import sys; from ledger import Campaign; Campaign.open().close(); print(*sys.modules)"
    loaded = set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split())
    assert "ledger.store.sqlite" in loaded
    assert not loaded & {"psycopg", "cryptography", "tomllib", "ledger.store.export", "ledger.store.founding"}
