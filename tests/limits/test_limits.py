"""Each command is a real process, under a cap on memory. How long each takes is in the benchmarks."""

import pytest

from tests.campaigns import new_campaign, stored_rows
from tests.faults.processes import run, with_memory_for
from tests.limits.cases import LIMITS

each_limit = pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)


@pytest.fixture(autouse=True)
def closed_campaign(tmp_path):
    new_campaign(tmp_path).close()


def history():
    return [row for row in stored_rows() if row[0].startswith("timeline/")]


@each_limit
def test_at_the_limit_the_command_works_and_the_turn_can_be_played(limit):
    before = history()
    for line in (limit.command(limit.most), "issue resolve --force", "bulletin", "verify"):
        ended = run(line, with_memory_for(300))
        assert ended.status == 0, ended.err
        assert len(history()) > len(before)


@each_limit
@pytest.mark.parametrize("far", [False, True], ids=["just", "far"])
def test_past_the_limit_it_is_refused_by_name_and_nothing_is_played(limit, far):
    before = history()
    ended = run(limit.command(limit.far if far else limit.most + 1), with_memory_for(90))
    assert (ended.status, history()) == (1, before)
    assert limit.named in ended.err and len(ended.err) < 1_000


def test_too_many_team_files_are_refused_before_any_is_read(cli):
    assert "limit of 500 teams" in cli("team add", *(f"missing-{number}.toml" for number in range(501))).err
