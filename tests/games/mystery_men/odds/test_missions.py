"""`odds mission`, and the warnings and plain data that it shares with `issue announce`."""

import json
from collections import Counter

import pytest

from events.mystery_men.turn import HeroCaptured, MissionClosed
from ledger import Campaign
from ledger.dice.keyed import KeyedDice
from ledger.rules.decide import decide
from tests.campaigns import refusal, stored_rows, team_file, text
from tests.given import SAMPLES
from tests.internals import state_of
from tests.script import resolution

BOSS = {"name": "Boss", "power": 5, "speed": 3, "wits": 3, "focus": 3}


def issue(**terms):
    return {"title": "Test", "missions": [{"name": "Heist", "fame": 6, "foes": [BOSS]} | terms]}


@pytest.fixture
def trio(tmp_path):
    with Campaign.new("Test", tmp_path / "campaign.db", secret="test") as campaign:
        campaign.team.add(
            team_file("Reds", "Red 4/3/3/2", "Rose 2/4/3/2"),
            team_file("Blues", "Blue 1/1/1/4"),
            team_file("Greens", "Green 9/5/2/4"),
            carried_over=True,
        )
        yield campaign


def test_the_chances_are_those_of_whole_turns_under_the_real_dice(trio):
    odds = {tuple(each.teams): each for each in trio.odds.mission(issue(wits_test=5), runs=600).parties}
    assert list(odds) == [("Greens",), ("Reds",), ("Blues",), ("Greens", "Reds")]
    assert odds["Greens", "Reds"].fame == pytest.approx(3 * odds["Greens", "Reds"].win, abs=0.01)
    trio.issue.announce(issue(wits_test=5))
    trio.orders.submit(text("Everyone takes Heist."), team="Reds")
    state, seen = state_of(trio), Counter()
    for run in range(600):
        outcomes = decide(state, resolution(state), KeyedDice(b"%d" % run))
        seen["win"] += MissionClosed("heist", ("reds",)) in outcomes
        seen["capture"] += any(isinstance(each, HeroCaptured) for each in outcomes)
    assert min(seen.values()) > 100
    assert odds["Reds",].win == pytest.approx(seen["win"] / 600, abs=0.06)
    assert odds["Reds",].capture == pytest.approx(seen["capture"] / 600, abs=0.06)


def test_it_records_nothing_needs_no_key_and_is_the_same_each_time(campaign, cli, tmp_path):
    before = stored_rows()
    (tmp_path / "campaign.key").unlink()
    first, second = (cli("odds mission --runs 20 --format json", SAMPLES / "issue-1.toml") for _ in range(2))
    assert first == second
    assert json.loads(first.out)["parties"]
    assert "Mean Fame" in cli("odds mission --runs 5", SAMPLES / "issue-1.toml").out
    assert stored_rows() == before


def test_a_captive_does_not_go(trio):
    trio.ruling.capture("Green", reason="A trap")
    assert [each.teams for each in trio.odds.mission(issue(), runs=20).parties] == [
        ["Reds"],
        ["Blues"],
        ["Reds", "Blues"],
    ]


def test_a_captive_whom_no_mission_can_free_is_warned_of(trio):
    trio.ruling.capture("Rose", reason="A trap")
    [warning] = trio.issue.announce(issue()).warnings
    assert warning.startswith("Rose is a captive whom no mission can free")
    assert trio.odds.mission(issue(), runs=1).warnings == [warning]
    assert trio.issue.announce(issue(captives=["Rose"])).warnings == []
    out_of_reach = issue(captives=["Rose"], needs="rocket") | {"projects": [{"name": "Rocket", "target": 3}]}
    assert trio.issue.announce(out_of_reach).warnings == [
        "no team has finished the project that Heist needs, so nobody can attempt it",
        warning,
    ]


def test_a_missions_stakes_are_public_and_its_foes_speciality_is_not(trio):
    trio.issue.announce({"projects": [{"name": "Moon Rocket", "target": 1}]})
    trio.orders.submit(text("Blue works on the Moon Rocket."), team="Blues")
    trio.issue.resolve(force=True)
    boss = BOSS | {"Specialty": {"strong against": "magic", "weak_against": "fire", "degree": 1}}
    staked = issue(needs="moon rocket", cost={"Fame": 2}, ends_world=True, foes=[boss])
    wins = {tuple(each.teams): each.win for each in trio.odds.mission(staked, runs=20).parties}
    assert wins["Greens",] == 0 < wins["Blues", "Greens"]
    announced = trio.issue.announce(staked)
    [posted] = announced.notice.missions
    assert (posted.cost, posted.ends_world, posted.foes, announced.warnings) == ({"fame": 2}, True, None, [])
    assert (posted.needs, posted.finished_by) == ("Moon Rocket", ["Blues"])
    assert trio.issue.show(foes=True).missions[0].foes == ["Boss 5/3/3/3 (+1 against magic, weak to fire)"]
    trio.issue.resolve(force=True)
    assert "world-destroyed" in [entry.kind for entry in trio.log()]
    assert trio.verify().resolutions == 2


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"needs": "Sea Wall"}, 'no project is called "Sea Wall"'),
        ({"cost": 2}, "expected a table"),
        ({"cost": {"fame": -2}}, "less than 0"),
        ({"cost": {"fmae": 2}}, "did you mean fame"),
        ({"ends_world": "yes"}, "true or false"),
        ({"foes": [BOSS | {"power": 101}]}, "past the limit"),
        ({"foes": [BOSS | {"speciality": {"strong_against": "magic"}}]}, "weak_against is missing"),
    ],
)
def test_plain_data_is_checked_as_a_file_is(trio, terms, cause):
    assert cause in refusal(trio.issue.announce, issue(**terms))
    assert cause in refusal(trio.odds.mission, issue(**terms))
