"""Who attempts a mission, with whom, and in what order."""

import pytest

from events.mystery_men.rulings import BonusRuled
from events.mystery_men.turn import AttemptEnded, CloutChanged, MissionAttempted, MissionClosed, OrderFailed
from tests.given import announced, given, hero, mission, team
from tests.script import attempt, orders, resolve, solo

RACING, LUCKY = {"racing": True}, {"spends_luck": True}


def sent(name, flags=None, speed=3, **balances):
    return solo(name, f"3/{speed}/3/3", "mission", "heist", flags=flags, **balances)


def played(*events, script=None, **posting):
    """Nobody passes this mission's Wits test, so every party has its attempt."""
    state = given(*events, announced(mission("Heist", wits_test=99, **posting)))
    return resolve(state, script, {"*/wits-test": 1})


def queue(*events, **more):
    return [("+".join(each.teams), each.turn_by) for each in played(*events, **more).of(MissionAttempted)]


def test_units_cooperate_as_one_party_unless_racing():
    assert played(sent("Red"), sent("Blue")).of(MissionAttempted) == [
        MissionAttempted("heist", ("blues", "reds"), ("blue", "red"), "speed")
    ]


def test_racers_and_the_party_go_by_d6_plus_the_slowest_speed():
    teams = sent("Blue", speed=9), sent("Red", speed=2), sent("Tan", RACING), sent("Pink", RACING)
    script = {"*/blues/arrival": 4, "*/tans/arrival": 4, "*/pinks/arrival": 2}
    assert queue(*teams, script=script) == [("tans", "speed"), ("blues+reds", "speed"), ("pinks", "speed")]


def test_one_heros_order_to_race_takes_the_whole_unit():
    reds = team("Reds", hero("Ace"), hero("Bee")), orders("reds", attempt("ace", racing=True), attempt("bee"))
    assert played(*reds, sent("Blue"), script={"*/reds/arrival": 2, "*/blues/arrival": 1}).of(MissionAttempted) == [
        MissionAttempted("heist", ("reds",), ("ace", "bee"), "speed"),
        MissionAttempted("heist", ("blues",), ("blue",), "speed"),
    ]


def test_a_tied_arrival_goes_to_the_party_with_the_luckiest_team():
    teams = sent("Blue", RACING, luck=2), sent("Red"), sent("Tan", luck=3)
    assert queue(*teams, script={"*/arrival": 3}) == [("reds+tans", "speed"), ("blues", "speed")]


def test_a_partys_luck_is_not_added_up_and_equal_luck_rolls_off():
    teams = sent("Blue", luck=2), sent("Red", luck=2), sent("Tan", RACING, luck=2)
    script = {"*/arrival": 3, "*/tie.arrival/blues": 1, "*/tie.arrival/tans": 2}
    assert queue(*teams, script=script) == [("tans", "speed"), ("blues+reds", "speed")]


def test_a_ruled_bonus_on_arrival_counts_for_the_slowest_hero():
    bonus = BonusRuled("blue", "arrival", 2, "a lift", issue=1)
    outcomes = played(
        sent("Blue", speed=1), sent("Red", speed=5), sent("Tan", RACING, 9), bonus, script={"*/arrival": 1}
    )
    assert outcomes.rolls("arrival") == [("blue", {"speed": 1, "ruling": 2}, 4), ("tan", {"speed": 9}, 10)]


def test_those_who_spend_1_luck_go_first_each_alone_by_luck_left():
    teams = sent("Blue", LUCKY, luck=1), sent("Red", LUCKY, luck=2), sent("Pink", speed=9, luck=9)
    assert queue(*teams) == [("reds", "luck"), ("blues", "luck"), ("pinks", "speed")]
    assert played(*teams).payments == [
        CloutChanged("blues", "luck", -1, "luck-spent", "heist"),
        CloutChanged("reds", "luck", -1, "luck-spent", "heist"),
    ]


def test_spenders_with_equal_luck_left_roll_off():
    script = {"*/tie.luck/blues": 1, "*/tie.luck/reds": 2}
    teams = sent("Blue", LUCKY, luck=1), sent("Red", LUCKY, luck=1)
    assert queue(*teams, script=script) == [("reds", "luck"), ("blues", "luck")]


def test_a_unit_with_no_luck_to_spend_joins_the_party():
    assert played(sent("Blue"), sent("Red", LUCKY)).of(OrderFailed, MissionAttempted) == [
        OrderFailed(attempt("red", spends_luck=True), "no-luck"),
        MissionAttempted("heist", ("blues", "reds"), ("blue", "red"), "speed"),
    ]


def test_a_unit_that_does_not_act_spends_no_luck():
    outcomes = played(sent("Red", LUCKY, luck=1), script={"focus/red": 1})
    assert outcomes.of(CloutChanged, MissionAttempted, MissionClosed) == [MissionClosed("heist")]


def test_the_mayor_calls_the_most_famous_team_sent_with_its_party_after_those_who_spent_luck():
    teams = sent("Blue"), sent("Red", fame=2), sent("Pink", RACING, 9, fame=1), sent("Tan", LUCKY, luck=1)
    stay_at_home = team("Golds", hero("Gold"), fame=9)
    assert queue(*teams, stay_at_home, mayor=True) == [("tans", "luck"), ("blues+reds", "mayor"), ("pinks", "speed")]


def test_the_mayor_puts_fame_before_luck():
    teams = sent("Blue", RACING, luck=9), sent("Red", RACING, fame=1)
    assert queue(*teams, mayor=True) == [("reds", "mayor"), ("blues", "speed")]


def test_the_mayor_calls_a_racing_team_alone():
    assert queue(sent("Blue"), sent("Red", RACING, fame=1), mayor=True) == [("reds", "mayor"), ("blues", "speed")]


@pytest.mark.parametrize(("luck", "script"), [(1, {}), (0, {"*/tie.mayor/blues": 1, "*/tie.mayor/reds": 2})])
def test_equal_fame_goes_to_more_luck_then_to_a_roll_off(luck, script):
    teams = sent("Blue", RACING, fame=1), sent("Red", RACING, fame=1, luck=luck)
    assert queue(*teams, script=script, mayor=True) == [("reds", "mayor"), ("blues", "speed")]


def test_if_the_most_famous_team_went_first_by_luck_the_mayor_calls_nobody_else():
    teams = sent("Blue", fame=1), sent("Red", LUCKY, fame=2, luck=1)
    assert queue(*teams, mayor=True) == [("reds", "luck"), ("blues", "speed")]


def test_fame_counts_only_on_the_mayors_call():
    script = {"*/blues/arrival": 2, "*/reds/arrival": 1}
    assert queue(sent("Blue"), sent("Red", RACING, fame=9), script=script) == [("blues", "speed"), ("reds", "speed")]


def test_details_that_belong_to_patrols_mean_nothing_on_a_mission():
    odd = attempt("ace", alone=True, tipsters=True)
    outcomes = played(team("Reds", hero("Ace"), hero("Bee"), fortune=1, luck=1), orders("reds", odd, attempt("bee")))
    assert outcomes.of(CloutChanged, AttemptEnded) == [AttemptEnded("heist", ("reds",), ("ace", "bee"), "outwitted")]
