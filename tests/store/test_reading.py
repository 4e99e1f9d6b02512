import shutil
from pathlib import Path

import msgpack
import pytest

from ledger import Campaign
from ledger.store import database
from tests.internals import store_of


def test_a_stored_topic_is_never_imported(place, campaign, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("open('ran', 'w')\nclass Event: pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    place.sql("UPDATE stored_events SET topic = 'planted:Event' WHERE topic = 'team-registered.1'")
    for view in (campaign.standings, campaign.log, campaign.verify):
        assert 'position 3: an event of the unknown kind "planted:Event"' in place.refusal(view)
    assert not Path("ran").exists()


def test_a_gap_in_a_stream_is_reported(place, campaign):
    place.sql("DELETE FROM stored_events WHERE originator_version = 4 AND originator_id = 'timeline/main'")
    assert "position 4: expected an event there" in place.refusal(campaign.standings)


def test_a_later_format_is_refused_by_name(place, campaign):
    where = "WHERE originator_id = 'timeline/main' AND originator_version = 1"
    header, body, *rest = msgpack.unpackb(place.sql(f"SELECT state FROM stored_events {where}")[0][0])
    later = msgpack.packb(msgpack.unpackb(body) | {"format": 2, "novelty": 1})
    place.sql(f"UPDATE stored_events SET state = ? {where}", msgpack.packb([header, later, *rest]))
    assert "stored in format 2" in place.refusal(place.open)


def test_reading_needs_no_key_and_writing_needs_the_right_one(place, played):
    shutil.move(played.key_path, "elsewhere.key")
    assert len(played.standings()) == 3
    assert "without the referee's key" in played.bulletin()
    assert f"{played.key_path} is missing" in place.refusal(played.story, "Hello")
    Campaign.new("Other", "other.db", key=played.key_path).close()
    assert "not the key of this campaign" in place.refusal(played.story, "Hello")
    with place.open(key="elsewhere.key") as with_key:
        assert with_key.story("Hello")[0].kind == "story"


def test_the_environment_changes_nothing(place, monkeypatch, tmp_path):
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.popo",
        "SQLITE_DBNAME": ":memory:",
        "SQLITE_LOCK_TIMEOUT": "never",
        "POSTGRES_SCHEMA": "elsewhere",
        "POSTGRES_DBNAME": "elsewhere",
        "CREATE_TABLE": "no",
        "ORIGINATOR_ID_TYPE": "uuid",
        "IS_SNAPSHOTTING_ENABLED": "maybe",
        "AGGREGATE_CACHE_MAXSIZE": "lots",
        "CIPHER_KEY": "nonsense",
        **{f"{part}_TOPIC": "no.such:Thing" for part in ("CIPHER", "COMPRESSOR", "MAPPER", "APPLICATION_RECORDER")},
    }
    with monkeypatch.context() as patch:
        for name, value in settings.items():
            patch.setenv(name, value)
            patch.setenv(f"LEDGERAPPLICATION_{name}", value)
        with place.new_campaign() as campaign:
            campaign.export("season.export")
            Campaign.open("season.export").close()
    assert place.sql("SELECT count(*) FROM stored_events WHERE topic = 'team-registered.1'") == [(3,)]
    with place.open() as campaign:
        assert campaign.verify().events == 8


@pytest.mark.parametrize("skipping", [set(), {"roll.1", "team-registered.1"}])
def test_sifting_gives_what_reading_every_row_gives(played, monkeypatch, skipping):
    monkeypatch.setattr(database, "PAGE", 30)
    store = store_of(played)
    end, every = store.last_position("main"), map(store.database.mapper.to_record, store.database.rows("timeline/main"))
    wanted = [record for record in every if record.position > 2 and record.kind not in skipping]
    assert (len(wanted) < end - 30) == bool(skipping)
    assert list(store.database.records("timeline/main", 2, end, skipping)) == wanted


def test_sifting_finds_a_gap_among_what_it_skips(place, campaign):
    place.sql("DELETE FROM stored_events WHERE originator_version = 3 AND originator_id = 'timeline/main'")
    records = store_of(campaign).database.records("timeline/main", 0, 8, {"team-registered.1"})
    assert "position 3: expected an event there" in place.refusal(list, records)
