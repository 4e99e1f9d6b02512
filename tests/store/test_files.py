import sqlite3
import stat
from pathlib import Path

import msgpack
import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import new_campaign, refusal, sql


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


@pytest.mark.parametrize("name", ["game#1.db", "a b?.db", "señor%20.db", ":memory:", "x?mode=memory"])
def test_any_file_name_is_the_file_that_is_used(tmp_path, name):
    Campaign.new("Test", name).close()
    with Campaign.open(name) as campaign:
        assert campaign.issue.show().issue == 1
    assert {path.name for path in tmp_path.iterdir()} == {name, Path(name).with_suffix(".key").name}


def test_the_environment_cannot_redirect_storage(tmp_path, monkeypatch):
    for prefix in ("", "LEDGERAPPLICATION_"):
        monkeypatch.setenv(f"{prefix}PERSISTENCE_MODULE", "eventsourcing.popo")
        monkeypatch.setenv(f"{prefix}SQLITE_DBNAME", ":memory:")
        monkeypatch.setenv(f"{prefix}CIPHER_KEY", "nonsense")
        monkeypatch.setenv(f"{prefix}APPLICATION_RECORDER_TOPIC", "os:abort")
    new_campaign(tmp_path).close()
    assert sql("campaign.db", "SELECT count(*) FROM stored_events WHERE topic = 'team-registered.1'") == [(3,)]


def test_a_stored_topic_is_never_imported(campaign, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("open('ran', 'w')\nclass Event: pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    sql("campaign.db", "UPDATE stored_events SET topic = 'planted:Event' WHERE topic = 'team-registered.1'")
    for view in (campaign.standings, campaign.log, campaign.verify):
        assert 'position 3: an event of the unknown kind "planted:Event"' in refusal(view)
    assert not Path("ran").exists()


def test_a_gap_in_a_stream_is_reported(campaign):
    sql("campaign.db", "DELETE FROM stored_events WHERE originator_version = 4 AND originator_id = 'timeline/main'")
    assert "position 4: expected an event there" in refusal(campaign.standings)


def test_a_later_format_is_refused_by_name(campaign):
    where = "WHERE originator_id = 'timeline/main' AND originator_version = 1"
    header, body, *rest = msgpack.unpackb(sql("campaign.db", f"SELECT state FROM stored_events {where}")[0][0])
    later = msgpack.packb(msgpack.unpackb(body) | {"format": 2, "novelty": 1})
    sql("campaign.db", f"UPDATE stored_events SET state = ? {where}", msgpack.packb([header, later, *rest]))
    assert "stored in format 2" in refusal(Campaign.open)


def test_a_damaged_database_is_an_error_with_a_hint(played):
    played.close()
    data = Path("campaign.db").read_bytes()
    Path("campaign.db").write_bytes(data[:8192] + bytes(len(data) - 8192))
    with pytest.raises(LedgerError, match="is damaged"), Campaign.open() as campaign:
        campaign.standings()


def test_a_locked_ledger_is_reported_as_busy(campaign, monkeypatch):
    monkeypatch.setattr("ledger.store.database.LOCK_TIMEOUT_SECONDS", 1)
    other = sqlite3.connect("campaign.db")
    other.execute("BEGIN IMMEDIATE")
    with Campaign.open() as waiting:
        assert "is busy" in refusal(waiting.story, "Hello")
    other.close()


def test_closing_leaves_everything_in_the_one_file(played, tmp_path):
    played.close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["campaign.db", "campaign.key"]


def test_reading_needs_no_key_and_writing_needs_the_right_one(played):
    Path("campaign.key").rename("elsewhere.key")
    assert len(played.standings()) == 3
    assert "without the referee's key" in played.bulletin()
    assert "campaign.key is missing" in refusal(played.story, "Hello")
    Campaign.new("Other", "other.db", key="campaign.key").close()
    assert "not the key of this campaign" in refusal(played.story, "Hello")
    with Campaign.open(key="elsewhere.key") as with_key:
        assert with_key.story("Hello")[0].kind == "story"
