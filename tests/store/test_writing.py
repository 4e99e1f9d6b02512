from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from ledger import LedgerError
from ledger.store import backend, database, snapshots
from ledger.store.store import Store
from ledger.timelines.retcons import Retcon
from tests.campaigns import TEAMS, send_sample_orders, team_file
from tests.internals import store_of


def test_a_commit_that_fails_part_way_leaves_nothing(place, campaign):
    send_sample_orders(campaign)
    halfway = campaign.log()[-1].position + 50
    if place.name == "SQLite":
        trigger = f"WHEN NEW.originator_version = {halfway} BEGIN SELECT abs(-9223372036854775808); END"
        place.sql(f"CREATE TRIGGER trip BEFORE INSERT ON stored_events {trigger}")
    else:
        place.sql(f"ALTER TABLE stored_events ADD CONSTRAINT overflow CHECK (originator_version <> {halfway})")
    assert "overflow" in place.refusal(campaign.issue.resolve)


def test_a_locked_ledger_is_reported_as_busy_and_can_still_be_read(place, campaign, monkeypatch):
    monkeypatch.setattr(backend, "LOCK_TIMEOUT_SECONDS", 1)
    with place.open() as waiting:
        with place.locked():
            assert "is busy" in place.refusal(waiting.story, "Hello")
            assert len(waiting.standings()) == 3
        assert waiting.story("Hello")[0].kind == "story"


def test_private_details_are_written_with_their_team_or_not_at_all(place, campaign):
    good = team_file("New", "Ann 3/3/3/3", "Bob 3/3/3/3", "Cy 3/3/3/3", more='email = "new@example.org"')
    assert "already registered" in place.refusal(campaign.team.add, good, TEAMS[0])


def test_addresses_and_secret_identities_are_only_in_the_private_stream(place, played):
    for secret in (b"goodguys@example.org", b"museum night guard", b"Thanks for running this"):
        assert {row[0].split("/")[0] for row in place.rows() if secret in row[3]} == {"private"}


def test_writers_at_once_all_succeed(place, campaign):
    def roll(_):
        with place.open() as own:
            return own.roll("d6", by="Wolfgirl").address

    with ThreadPoolExecutor(6) as pool:
        addresses = list(pool.map(roll, range(12)))
    assert sorted(addresses) == sorted(f"1/table/wolfgirl/{number}" for number in range(1, 13))
    assert campaign.verify().unrevealed_rolls == 12


def test_two_racing_resolutions_resolve_one_issue(place, campaign, monkeypatch):
    append = Store.append

    def overtaken(*arguments, **options):
        monkeypatch.setattr(Store, "append", append)
        with place.open() as rival:
            rival.issue.resolve(force=True)
        append(*arguments, **options)

    monkeypatch.setattr(Store, "append", overtaken)
    with pytest.raises(LedgerError, match="issue 1 was resolved meanwhile"):
        campaign.issue.resolve(force=True)
    assert campaign.issue.show().issue == 2


def test_a_retcon_that_is_overtaken_leaves_the_winners_snapshots_alone(place, played, monkeypatch):
    played.what_if("lucky", rerolls=["1/focus"])
    report = Retcon.report

    def overtaken(retcon):
        monkeypatch.setattr(Retcon, "report", report)
        with place.open() as rival:
            rival.retcon("lucky", reason="First")
        return report(retcon)

    monkeypatch.setattr(Retcon, "report", overtaken)
    with pytest.raises(LedgerError, match="lucky is canon already"):
        played.retcon("lucky", reason="Second")
    assert played.verify().timelines == ["main", "lucky"]


def test_a_resolution_gives_way_to_one_that_was_made_since_it_was_asked_for(place, campaign, clock):
    asked = clock.now
    clock.wait(seconds=1)
    campaign.issue.resolve(force=True, asked=asked)
    campaign.story("Hello")
    clock.wait(seconds=1)
    assert "issue 1 was resolved meanwhile" in place.refusal(campaign.issue.resolve, force=True, asked=asked)
    assert campaign.issue.resolve(force=True, asked=asked + timedelta(seconds=1.5)).issue == 2


def test_a_resolution_from_a_clock_that_ran_ahead_holds_up_no_other(campaign, clock):
    campaign.issue.resolve(force=True)
    clock.wait(days=-1)
    assert campaign.issue.resolve(force=True, asked=clock.now - timedelta(seconds=1)).issue == 2


def rows_read(monkeypatch, view):
    """Those that are sifted out count too."""
    counted, rows, records = [], database.Database.rows, database.Database.records
    with monkeypatch.context() as patch:
        patch.setattr(database.Database, "rows", lambda *a, **k: (counted.append(r) or r for r in rows(*a, **k)))
        patch.setattr(database.Database, "records", lambda *a: counted.extend(range(*a[2:4])) or records(*a))
        view()
    return len(counted)


def test_standings_read_from_the_nearest_snapshot(place, demo, monkeypatch):
    assert rows_read(monkeypatch, demo.standings) < 15
    assert rows_read(monkeypatch, lambda: demo.standings(at="issue:5")) < 50
    place.sql("DELETE FROM stored_snapshots")
    assert rows_read(monkeypatch, demo.standings) > 2000


def test_a_long_issue_gets_snapshots_too(campaign, monkeypatch):
    monkeypatch.setattr(snapshots, "SPACING", 10)
    for _ in range(20):
        campaign.roll("d6", by="referee")
    assert rows_read(monkeypatch, campaign.standings) < 15
    assert campaign.verify().snapshots == 5


def test_history_is_read_in_pages(demo, monkeypatch):
    recorder, sizes = type(store_of(demo).database.events), []
    select = recorder.select_events
    monkeypatch.setattr(recorder, "select_events", lambda *a, **k: sizes.append(k["limit"]) or select(*a, **k))
    demo.verify()
    assert max(sizes) == database.PAGE
