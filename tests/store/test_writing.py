from concurrent.futures import ThreadPoolExecutor

import pytest

from ledger import Campaign, LedgerError
from ledger.store import database, snapshots
from ledger.store.store import Store
from tests.campaigns import TEAMS, refusal, send_sample_orders, sql, stored_rows, team_file


def test_a_commit_that_fails_part_way_leaves_nothing(campaign):
    send_sample_orders(campaign)
    halfway = campaign.log()[-1].position + 50
    trigger = f"WHEN NEW.originator_version = {halfway} BEGIN SELECT abs(-9223372036854775808); END"
    sql("campaign.db", f"CREATE TRIGGER trip BEFORE INSERT ON stored_events {trigger}")
    assert "integer overflow" in refusal(campaign.issue.resolve)


def test_private_details_are_written_with_their_team_or_not_at_all(campaign):
    good = team_file("New", "Ann 3/3/3/3", "Bob 3/3/3/3", "Cy 3/3/3/3", more='email = "new@example.org"')
    assert "already registered" in refusal(campaign.team.add, good, TEAMS[0])


def test_addresses_and_secret_identities_are_only_in_the_private_stream(played):
    for secret in (b"goodguys@example.org", b"museum night guard", b"Thanks for running this"):
        assert {row[0].split("/")[0] for row in stored_rows() if secret in row[3]} == {"private"}


def test_writers_at_once_all_succeed(campaign):
    def roll(_):
        with Campaign.open() as own:
            return own.roll("d6", by="Wolfgirl").address

    with ThreadPoolExecutor(6) as pool:
        addresses = list(pool.map(roll, range(12)))
    assert sorted(addresses) == sorted(f"1/table/wolfgirl/{number}" for number in range(1, 13))
    assert campaign.verify().unrevealed_rolls == 12


def test_two_racing_resolutions_resolve_one_issue(campaign, monkeypatch):
    append = Store.append

    def overtaken(*arguments, **options):
        monkeypatch.setattr(Store, "append", append)
        with Campaign.open() as rival:
            rival.issue.resolve(force=True)
        append(*arguments, **options)

    monkeypatch.setattr(Store, "append", overtaken)
    with pytest.raises(LedgerError, match="issue 1 was resolved meanwhile"):
        campaign.issue.resolve(force=True)
    assert campaign.issue.show().issue == 2


def rows_read(monkeypatch, view):
    counted, rows = [], database.Database.rows
    monkeypatch.setattr(database.Database, "rows", lambda *a, **k: (counted.append(r) or r for r in rows(*a, **k)))
    view()
    return len(counted)


def test_standings_read_from_the_nearest_snapshot(demo, monkeypatch):
    assert rows_read(monkeypatch, demo.standings) < 15
    assert rows_read(monkeypatch, lambda: demo.standings(at="issue:5")) < 50
    sql("campaign.db", "DELETE FROM stored_snapshots")
    assert rows_read(monkeypatch, demo.standings) > 2000


def test_a_long_issue_gets_snapshots_too(campaign, monkeypatch):
    monkeypatch.setattr(snapshots, "SPACING", 10)
    for _ in range(20):
        campaign.roll("d6", by="referee")
    assert rows_read(monkeypatch, campaign.standings) < 15
    assert campaign.verify().snapshots == 5


@pytest.mark.parametrize("damage", ["UPDATE stored_snapshots SET state = x'c1'", "DROP TABLE stored_snapshots"])
def test_a_damaged_snapshot_is_passed_over(played, damage):
    before = played.standings()
    sql("campaign.db", damage)
    assert played.standings() == before
    assert played.issue.resolve(force=True).issue == 2


def test_history_is_read_in_pages(demo, monkeypatch):
    recorder, sizes = type(demo._desk.store.database.events), []
    select = recorder.select_events
    monkeypatch.setattr(recorder, "select_events", lambda *a, **k: sizes.append(k["limit"]) or select(*a, **k))
    demo.verify()
    assert max(sizes) == database.PAGE
