"""Capture, escape, rescue and the season's end."""

import pytest

from events.campaign import IssueOpened
from events.mystery_men.orders import Order
from events.mystery_men.rulings import BonusRuled, CaptureRuled, ReleaseRuled
from events.mystery_men.turn import (
    AttemptEnded,
    CaptureEvaded,
    EscapeFailed,
    FocusChecked,
    HeroCaptured,
    HeroFreed,
    NeglectChanged,
    OrderFailed,
    SeasonEnded,
)
from tests.given import COMMITMENT, DUE, after, announced, foe, given, hero, mission, team
from tests.script import attempt, loses, orders, resolve, solo, when, wins

BOSS = foe("Boss", "3/4/3/3")
RED = solo("Red", "3/3/3/3", "mission", "heist")
TALK = Order("ace", "publicity", "fame")
FATES = (HeroCaptured, CaptureEvaded, EscapeFailed, HeroFreed, SeasonEnded)


def held(*events, **rules):
    """Ace was taken in the issue before this one."""
    return given(team("Blues", hero("Ace")), HeroCaptured("ace"), IssueOpened(2, COMMITMENT, DUE), *events, **rules)


@pytest.mark.parametrize(("rules", "highest"), [({}, 3), ({"capture_on": 0}, 0), ({"capture_on": 6}, 6)])
@pytest.mark.parametrize("face", range(1, 7))
def test_on_a_failed_attempt_a_downed_hero_is_captured_on_1_to_3(rules, highest, face):
    outcomes = resolve(given(RED, announced(mission("Heist", BOSS)), **rules), {"*/reds/capture/red": face}, loses())
    assert outcomes.of(*FATES) == [(HeroCaptured if face <= highest else CaptureEvaded)("red", "heist")]


@pytest.mark.parametrize(("script", "result"), [({}, "won"), ({"*/foe.boss/save/*": 6, "*/capture/*": 1}, "got-away")])
def test_only_the_downed_risk_capture_and_only_if_the_attempt_fails(script, result):
    state = given(solo("Blue", "3/3/3/3", "mission", "heist", luck=1), RED, announced(mission("Heist", BOSS)))
    outcomes = resolve(state, {"*/red/save/*": 1} | script, wins())
    assert [each.result for each in outcomes.of(AttemptEnded)] == [result]
    assert outcomes.of(*FATES) == ([] if result == "won" else [HeroCaptured("red", "heist")])


@pytest.mark.parametrize(("rules", "lowest"), [({}, 4), ({"escape_needs": 9}, 6)])
def test_a_captive_escapes_in_a_later_issue_on_d6_plus_wits_making_7(rules, lowest):
    assert resolve(held(**rules), {"escape/ace": lowest - 1}).of(*FATES) == [EscapeFailed("ace")]
    assert resolve(held(**rules), {"escape/ace": lowest}).of(*FATES) == [HeroFreed("ace", "escape")]


def test_a_ruled_bonus_helps_an_escape():
    state = held(BonusRuled("ace", "escape", 3, "a file in a cake", issue=2))
    assert resolve(state, {"escape/ace": 1}).of(*FATES) == [HeroFreed("ace", "escape")]


def test_a_hero_who_escapes_acts_again_from_the_next_issue():
    state = held(orders("blues", TALK))
    assert resolve(state, {"escape/ace": 6}).of(OrderFailed, HeroFreed, FocusChecked) == [
        OrderFailed(TALK, "captive"),
        HeroFreed("ace", "escape"),
    ]
    assert resolve(state, {"publicity/ace": 1}).of(OrderFailed, FocusChecked) == [FocusChecked("ace", "passed")]


def test_captivity_is_no_rest():
    assert resolve(held(NeglectChanged("ace", 1)), {"escape/ace": 1}).of(NeglectChanged, OrderFailed) == []


def test_a_won_mission_frees_the_captives_that_it_names_whatever_their_team():
    others = team("Tans", hero("Bee"), hero("Cog")), HeroCaptured("bee")
    state = held(RED, *others, announced(mission("Heist", captives=("ace", "cog"))))
    assert resolve(state, {"escape/ace": 1}).of(*FATES) == [EscapeFailed("ace"), HeroFreed("ace", "rescue")]


def test_a_failed_rescue_frees_nobody():
    state = held(RED, announced(mission("Heist", wits_test=9, captives=("ace",))))
    assert resolve(state, {"escape/ace": 1, "*/wits-test": 1}).of(*FATES) == [EscapeFailed("ace")]


@pytest.mark.parametrize(("face", "how"), [(6, "escape"), (1, "rescue")])
def test_a_captive_is_freed_only_once(face, how):
    rescues = announced(mission("Heist", captives=("ace",)), mission("Raid", captives=("ace",)))
    state = held(RED, solo("Tan", "3/3/3/3", "mission", "raid"), rescues)
    assert resolve(state, {"escape/ace": face}).of(HeroFreed) == [HeroFreed("ace", how)]


@pytest.mark.parametrize("rescue", ["Airlift", "Raid"])
def test_a_hero_taken_in_this_turn_is_not_rescued_in_it_whichever_mission_is_played_first(rescue):
    missions = announced(mission("Heist", BOSS), mission(rescue, captives=("red",)))
    state = given(RED, team("Tans", hero("Tan")), orders("tans", attempt("tan", rescue.lower())), missions)
    assert resolve(state, {"*/capture/red": 1}, loses()).of(*FATES) == [HeroCaptured("red", "heist")]


def test_a_hero_captured_by_ruling_misses_the_turn_and_rolls_to_escape_from_the_next():
    state = given(team("Blues", hero("Ace")), orders("blues", TALK))
    assert when(state, CaptureRuled("ace", "a trap", issue=1)) == [HeroCaptured("ace")]
    assert resolve(state).of(OrderFailed, *FATES) == [OrderFailed(TALK, "captive")]
    assert resolve(state, {"escape/ace": 1}).of(*FATES) == [EscapeFailed("ace")]


def test_a_hero_released_by_ruling_acts_in_the_open_issue():
    state = held(orders("blues", TALK))
    assert when(state, ReleaseRuled("ace", "a ransom", issue=2)) == [HeroFreed("ace", "ruling")]
    assert resolve(state, {"publicity/ace": 1}).of(OrderFailed, FocusChecked) == [FocusChecked("ace", "passed")]


@pytest.mark.parametrize(("rules", "ends"), [({}, {8: 1, 16: 2}), ({"season_length": 5}, {5: 1, 10: 2, 15: 3})])
def test_a_season_is_eight_issues_and_play_goes_on_into_another(rules, ends):
    state = given(team("Reds", hero("Ace")), **rules)
    assert {issue: ended.season for issue in range(1, 18) for ended in resolve(state).of(SeasonEnded)} == ends


def test_the_seasons_end_frees_every_captive_even_one_just_taken():
    state = after(held(season_length=2), RED, announced(mission("Heist", BOSS)))
    assert resolve(state, {"escape/ace": 1, "*/capture/red": 1}, loses()).of(*FATES) == [
        EscapeFailed("ace"),
        HeroCaptured("red", "heist"),
        HeroFreed("ace", "season-end"),
        HeroFreed("red", "season-end"),
        SeasonEnded(1),
    ]
