"""`issue draft`, through the library and the command line."""

import tomllib
from statistics import fmean

import pytest

from ledger import Campaign
from ledger.games.mystery_men.drafts import fitting
from tests.campaigns import refusal, stored_rows, team_file, text
from tests.games.mystery_men.drafts.measuring import BANDS, league, measured


@pytest.fixture
def roughly(monkeypatch):
    """For the tests that do not look at the odds."""
    for name in ("_ROUGH_RUNS", "_BATCH_RUNS", "_BATCHES", "_PATROL_RUNS", "_MOST_STEPS"):
        monkeypatch.setattr(fitting, name, 1)


def villains(draft):
    return [mission["foes"][0]["name"] for mission in draft.data["missions"]]


def lair(name, villain, power):
    foes = [{"name": villain, "power": power, "speed": 99, "wits": 1, "focus": 1, "tags": ["magic"]}]
    return {"name": name, "fame": 1, "foes": foes}


def play(campaign, orders=None):
    if orders:
        campaign.orders.submit(text(orders), team=campaign.standings()[0].team)
    campaign.issue.resolve(force=True)


@pytest.mark.parametrize(("veterans", "patrol_fame"), [(False, 2), (True, 16 / 6)])
def test_the_median_team_wins_as_often_as_the_difficulty_says(tmp_path, veterans, patrol_fame):
    """Downtown pays a team 2 Fame. Veterans can split up, and take their sixth of the 16 that the streets pay."""
    with league(tmp_path / "league.db", veterans) as campaign:
        results = {each.difficulty: each for each in measured(campaign, 1, runs=80)}
    for difficulty, (least, most) in BANDS.items():
        assert least <= results[difficulty].alone <= most
    assert results["hard"].together >= 0.5
    assert results["fair"].fame >= patrol_fame


def test_missions_grow_harder_and_pay_more_through_the_season(tmp_path):
    drafts = []
    for issue in (1, 8):
        with league(tmp_path / f"{issue}.db", first_issue=issue) as campaign:
            drafts.append(campaign.issue.draft(missions=2, difficulty="fair", seed="1"))
    first, last = drafts
    assert fmean(note.chance for note in first.notes) > fmean(note.chance for note in last.notes)
    assert max(each["fame"] for each in first.data["missions"]) < min(each["fame"] for each in last.data["missions"])


def test_a_draft_is_repeatable_records_nothing_and_is_the_same_as_text_and_data(campaign, roughly):
    before, draft = stored_rows(), campaign.issue.draft()
    assert stored_rows() == before
    assert campaign.issue.draft(seed=draft.seed) == draft != campaign.issue.draft(seed=draft.seed + "x")
    assert tomllib.loads(draft.text) == draft.data
    assert [note.difficulty for note in draft.notes] == ["hard", "fair", "easy"]
    from_text = campaign.issue.announce(text(draft.text))
    assert from_text.warnings == []
    assert campaign.issue.announce(draft.data).notice == from_text.notice


def test_the_command_prints_a_file_that_can_be_announced(campaign, cli, tmp_path, roughly):
    ran = cli("issue draft --missions 2 --difficulty HARD --seed 7")
    assert ran.out == campaign.issue.draft(missions=2, difficulty="hard", seed="7").text
    (tmp_path / "next.toml").write_text(ran.out, "utf-8")
    assert cli("issue announce next.toml").status == 0
    assert len(campaign.issue.show().missions) == 2


def test_a_season_repeats_no_plot_or_title_and_players_can_name_every_mission(campaign, roughly):
    names, titles, team = [], [], campaign.standings()[0].team
    for issue in range(8):
        draft = campaign.issue.draft(missions=5, seed=str(issue))
        campaign.issue.announce(draft.data)
        for mission in draft.data["missions"]:
            names.append(mission["name"])
            receipts = campaign.orders.submit(text(f"Everyone takes {mission['name']}."), team=team)
            assert f"the mission {mission['name']}" in str(receipts)
        titles.append(draft.data["title"].replace(villains(draft)[0], ""))
        play(campaign, "Everyone rests.")
    assert (len(set(names)), len(set(titles))) == (40, 8)


@pytest.fixture
def duo(tmp_path):
    """Two teams that never fail a Focus check, and whose downed heroes are always captured."""
    with Campaign.new("Test", tmp_path / "campaign.db", secret="test", rules=text("capture_on = 6")) as campaign:
        campaign.team.add(team_file("Reds", "Red 1/1/0/4", "Rose 1/1/0/4"), carried_over=True)
        campaign.team.add(team_file("Blues", "Blue 40/9/3/4", "Sky 3/3/3/4"), carried_over=True)
        yield campaign


def test_a_villain_who_got_away_returns_and_a_beaten_one_does_not(duo, roughly):
    duo.issue.announce({"missions": [lair("Tower", "Doom", 50), lair("Shed", "Dud", 1)]})
    duo.orders.submit(text("Everyone takes Shed."), team="Blues")
    play(duo)
    draft = duo.issue.draft(missions=4)
    assert [note.returning for note in draft.notes] == [True, False, False, False]
    assert (villains(draft)[0], draft.data["missions"][0]["foes"][0]["tags"]) == ("Doom", ["magic"])
    assert "Dud" not in villains(draft)
    duo.issue.announce({"missions": draft.data["missions"][:1]})
    play(duo)
    assert "Doom" not in villains(duo.issue.draft())


def test_every_captive_has_a_rescue_from_the_villain_who_took_them(duo, roughly):
    duo.issue.announce({"missions": [lair("Tower", "Doom", 50)]})
    duo.orders.submit(text("Everyone takes Tower."), team="Reds")
    play(duo)
    duo.ruling.capture("Sky", reason="A trap")
    draft = duo.issue.draft(missions=1)
    assert [mission.get("captives") for mission in draft.data["missions"]] == [None, ["Sky"], ["Red", "Rose"]]
    assert [name == "Doom" for name in villains(draft)] == [False, False, True]
    assert duo.issue.announce(draft.data).warnings == []


def test_the_referees_tables_replace_ours_even_if_short_or_awkward(campaign, roughly):
    campaign.table.add(text('name = "villains"\nentries = [\'Dr. "Q" \\ {captives}: fire, cold\']'))
    campaign.table.add(text('name = "Plots"\nentries = ["Downtown: {Villain} strikes {0} | Hooray"]'))
    draft = campaign.issue.draft(missions=2)
    first, second = tomllib.loads(draft.text)["missions"]
    assert villains(draft) == ['Dr. "Q" \\ {captives}', 'Dr. "Q" \\ {captives} No. 2']
    assert (first["name"], second["name"]) == ("Downtown No. 2", "Downtown No. 3")
    assert (first["headline"], first["on_success"]) == ('Dr. "Q" \\ {captives} strikes {0}', "Hooray")
    assert first["foes"][0]["tags"] == ["fire", "cold"]
    campaign.issue.announce(draft.data)


@pytest.mark.parametrize("table", ["villains", "henchmen", "plots", "hideouts", "titles"])
def test_each_template_can_be_added_as_it_is_and_changes_nothing(campaign, table, roughly):
    before = campaign.issue.draft(seed="1")
    assert campaign.table.add(text(campaign.template(table))).table == table.title()
    assert campaign.issue.draft(seed="1") == before


def test_a_draft_refuses_what_it_cannot_do(campaign):
    assert "past the limit of 12" in refusal(campaign.issue.draft, missions=13)
    assert "easy, fair or hard" in refusal(campaign.issue.draft, difficulty="brutal")
    for row in campaign.standings():
        campaign.team.retire(row.team)
    assert "no team with a free hero" in refusal(campaign.issue.draft)
