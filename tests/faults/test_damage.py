import random
from pathlib import Path

import pytest

from tests.faults.test_kills import ROUNDS, SEED
from tests.store.fixtures import only_in_a_file, only_on_a_server


def damaged(data, chance):
    at = chance.randrange(len(data))
    page = at - at % 4096
    return chance.choice(
        [
            data[:at],
            data[:page] + bytes(4096) + data[page + 4096 :],
            data[:page] + chance.randbytes(4096) + data[page + 4096 :],
            data[:at] + chance.randbytes(20) + data[at + 20 :],
            # The head of a page, where SQLite keeps its own books.
            data[: page + at % 40] + chance.randbytes(1) + data[page + at % 40 + 1 :],
        ]
    )


@only_in_a_file
def test_a_damaged_database_gives_an_error_with_a_hint_or_else_the_truth(ledger, cli):
    chance, data, refused = random.Random(SEED), Path("campaign.db").read_bytes(), 0
    lines = ("verify", "standings", "log", "orders status", "backup copy-{}", "issue resolve --force")
    truth = [cli(line).out for line in lines[1:3]]
    for round in range(max(ROUNDS, 15)):
        ledger.clear()
        Path("campaign.db").write_bytes(damaged(data, chance))
        ran = [cli(line.format(round)) for line in lines]
        for each in ran:
            assert each.status == 0 or (each.err[:6], each.err.splitlines()[-1][:5]) == ("Error:", "Hint:"), round
        assert ran[0].status or [each.out for each in ran[1:3]] == truth, round
        refused += ran[0].status
    assert refused


@only_on_a_server
@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("DROP TABLE stored_events", "there is no ledger"),
        ("DROP TYPE stored_event_text", "is damaged"),
        ("ALTER TABLE stored_events DROP originator_version", "is damaged"),
        ("ALTER TABLE stored_events DROP topic", "is damaged"),
        ("UPDATE stored_events SET state = 'rubbish' WHERE originator_version = 9", "position 9"),
    ],
)
def test_damage_on_a_server_is_reported(ledger, cli, damage, said):
    ledger.sql(damage)
    ran = cli("verify")
    assert (ran.status, said in ran.err) == (1, True)


@pytest.mark.parametrize(("column", "rubbish"), [("state", b"\xc1"), ("topic", "no checksum")])
def test_a_damaged_snapshot_is_rebuilt_by_the_first_view_that_meets_it(ledger, cli, column, rubbish):
    assert cli("issue resolve --force").status == 0
    views = ("standings", "standings --timeline lucky")
    truth, sound = [cli(view) for view in views], sorted(ledger.sql("SELECT * FROM stored_snapshots"))
    ledger.sql(f"UPDATE stored_snapshots SET {column} = ?", rubbish)
    assert "history itself is not at fault" in cli("verify").err
    assert [cli(view) for view in views] == truth
    assert sorted(ledger.sql("SELECT * FROM stored_snapshots")) == sound
    assert cli("verify").status == 0


def test_a_lost_table_of_snapshots_is_made_again(ledger, cli):
    truth = cli("standings")
    ledger.sql("DROP TABLE stored_snapshots")
    assert (cli("standings"), cli("backup copy").status) == (truth, 0)
    assert [cli(line).status for line in ("issue resolve --force", "verify")] == [0, 0]
    assert ledger.sql("SELECT count(*) FROM stored_snapshots") == [(1,)]
