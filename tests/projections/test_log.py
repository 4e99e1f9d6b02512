import pytest

from events.kinds import all_kinds
from tests.campaigns import refusal, team_file


def test_the_log_holds_every_position_oldest_first(played):
    log = played.log()
    assert [entry.position for entry in log] == list(range(1, len(log) + 1))
    assert (log[0].kind, log[-1].kind) == ("campaign-started", "issue-opened")


@pytest.mark.parametrize("limit", [0, 1, 7, 300, 10**30])
def test_a_limit_keeps_the_most_recent_entries_as_they_are(demo, limit):
    for filters in ({}, {"kind": "blow"}, {"issue": 3}):
        whole = demo.log(**filters)
        assert demo.log(limit=limit, **filters) == whole[max(0, len(whole) - limit) :]


def test_a_filter_changes_no_entrys_words(demo):
    whole = demo.log()
    assert demo.log(issue=4) == [entry for entry in whole if entry.issue == 4]
    assert demo.log(kind="Mission Closed") == [entry for entry in whole if entry.kind == "mission-closed"]


def test_a_word_takes_in_every_kind_that_has_it_unless_it_is_a_kind(demo):
    assert {entry.kind for entry in demo.log(kind="dispute")} == {"dispute-opened", "dispute-settled"}
    assert {entry.kind for entry in demo.log(kind="roll")} == {"roll"}
    assert "did you mean xp-spent?" in refusal(demo.log, kind="xp-spend")


def test_about_a_team_takes_in_its_heroes(played):
    hero, team = ({entry.position for entry in played.log(about=name)} for name in ("Wolfgirl", "Amazers"))
    assert hero < team
    assert all("Wolfgirl" in entry.summary for entry in played.log(about="Wolfgirl", kind="blow"))
    assert {roll.address.split("/")[2] for roll in played.rolls(about="Downtown")} == {"downtown"}


def test_a_hero_named_like_a_code_is_not_found_in_every_event(played):
    played.team.add(team_file("Codes", "Patrol 3/3/3/3", "Fame 3/3/3/3", "Damage 3/3/3/3"))
    for name in ("Patrol", "Fame", "Damage"):
        assert [entry.kind for entry in played.log(about=name)] == ["team-registered"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Silver Knite", "did you mean Silver Knight?"), ("Amaz", "no team"), ("x" * 201, "limit of 200")],
)
def test_a_near_miss_is_never_corrected(played, name, cause):
    assert cause in refusal(played.log, about=name)


@pytest.mark.parametrize("name", ["mr spleen", "MR.  SPLEEN", "the Spleen", "Spleen", "mr-spleen"])
def test_a_name_matches_whatever_its_case_spacing_or_article(played, name):
    assert played.explain(name, "XP") == played.explain("Mr. Spleen", "xp") != []


def test_every_kind_has_one_stored_name():
    assert len({kind.kind for kind in all_kinds().values()}) == len(all_kinds())


@pytest.mark.parametrize("command", ["log", "rolls"])
@pytest.mark.parametrize("format", ["json", "csv", "table", "markdown"])
def test_a_long_list_is_printed_in_pages_and_reads_the_same(played, cli, monkeypatch, command, format):
    whole = cli(f"{command} --format {format}").out
    monkeypatch.setattr("ledger.cli.output._ROWS_IN_A_PAGE", 7)
    paged = cli(f"{command} --format {format}").out
    if format in ("json", "csv"):
        assert paged == whole
    else:
        # Only the columns' widths differ.
        assert [line.split() for line in paged.splitlines()[2:]] == [line.split() for line in whole.splitlines()[2:]]
    assert len(whole.splitlines()) > 21
