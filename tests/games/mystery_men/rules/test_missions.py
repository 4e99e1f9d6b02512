"""Attempting a mission, and sharing what it pays."""

from fractions import Fraction

import pytest

from events.campaign import IssueScheduled
from events.mystery_men.announcements import HeadlinesPosted, IssueAnnounced
from events.mystery_men.fights import BlowStruck, FightBegan
from events.mystery_men.turn import (
    AttemptEnded,
    CloutChanged,
    FoesArrested,
    HeroCaptured,
    MissionAttempted,
    MissionClosed,
    OrderFailed,
    XpChanged,
)
from tests.given import DUE, after, announced, foe, given, hero, mission, project, team
from tests.script import attempt, loses, orders, resolve, solo, when, wins

BOSS = foe("Boss", "3/2/3/3")
RACE = {"*/reds/arrival": 6, "*/blues/arrival": 1}
STORY = (MissionAttempted, AttemptEnded, FoesArrested, MissionClosed, CloutChanged, XpChanged)


def sent(name, scores="3/3/3/3", racing=False, **balances):
    return solo(name, scores, "mission", "heist", flags={"racing": racing}, **balances)


def shares(outcomes):
    return [(each.team, each.currency, each.change) for each in outcomes.of(CloutChanged)]


def test_an_announcement_posts_the_reward_and_keeps_the_foes_hidden():
    heist, rocket = mission("Heist", BOSS, fame=3), project("Rocket", 20)
    outcomes = when(given(), IssueAnnounced("Noon", DUE, (heist,), (rocket,), ("sea-wall",), issue=1, salt=b""))
    assert outcomes == [IssueScheduled("Noon", DUE), HeadlinesPosted((heist.posting,), (rocket,), ("sea-wall",))]


def test_a_mission_lapses_with_its_issue():
    state = given(team("Reds", hero("Red")), announced(mission("Heist", BOSS)))
    assert resolve(state).of(*STORY) == [MissionClosed("heist")]
    after(state, orders("reds", attempt("red")))
    assert resolve(state).of(OrderFailed, *STORY) == [OrderFailed(attempt("red"), "no-such-target")]


def test_the_first_win_takes_all():
    state = given(sent("Blue"), sent("Red", racing=True), announced(mission("Heist", BOSS, fame=3, luck=1)))
    assert resolve(state, RACE, wins()).of(*STORY) == [
        MissionAttempted("heist", ("reds",), ("red",), "speed"),
        AttemptEnded("heist", ("reds",), ("red",), "won"),
        FoesArrested("reds", 1, 11),
        AttemptEnded("heist", ("blues",), ("blue",), "too-late"),
        MissionClosed("heist", ("reds",)),
        CloutChanged("reds", "fame", 3, "mission", "heist"),
        CloutChanged("reds", "luck", 1, "mission", "heist"),
        XpChanged("red", Fraction(2), "mission", "heist"),
    ]


def test_after_a_loss_the_next_party_meets_foes_who_have_healed():
    state = given(sent("Blue"), sent("Red", racing=True), announced(mission("Heist", BOSS, fame=3)))
    script = RACE | {"*/red/save/*": 1, "*/red/damage": 4, "*/blue/damage": 1, "*/capture/red": 6}
    outcomes = resolve(state, script, wins())
    assert outcomes.of(BlowStruck)[:3] == [
        BlowStruck(1, "red", "foe.boss", 12, 3),
        BlowStruck(1, "foe.boss", "red", 18, 0),
        BlowStruck(1, "blue", "foe.boss", 3, 12),
    ]
    assert outcomes.of(AttemptEnded, FoesArrested, CloutChanged, XpChanged) == [
        AttemptEnded("heist", ("reds",), ("red",), "lost"),
        AttemptEnded("heist", ("blues",), ("blue",), "won"),
        FoesArrested("blues", 1, 11),
        CloutChanged("blues", "fame", 3, "mission", "heist"),
        XpChanged("blue", Fraction(2), "mission", "heist"),
    ]


def test_a_mission_that_nobody_wins_pays_nothing():
    state = given(sent("Red"), announced(mission("Heist", BOSS, fame=3, xp=9)))
    assert resolve(state, {"*/capture/red": 6}, loses()).of(*STORY)[1:] == [
        AttemptEnded("heist", ("reds",), ("red",), "lost"),
        MissionClosed("heist"),
    ]


@pytest.mark.parametrize(("face", "result", "fights"), [(3, "outwitted", 0), (4, "won", 1)])
def test_the_partys_best_wits_must_pass_the_test_before_any_fight(face, result, fights):
    state = given(sent("Blue"), sent("Red", "3/3/4/3"), announced(mission("Heist", BOSS, wits_test=8)))
    outcomes = resolve(state, {"mission/heist/blues/wits-test": face}, wins())
    assert outcomes.rolls("wits-test") == [("red", {"wits": 4}, face + 4)]
    assert outcomes.of(AttemptEnded, HeroCaptured) == [
        AttemptEnded("heist", ("blues", "reds"), ("blue", "red"), result)
    ]
    assert len(outcomes.of(FightBegan)) == fights


def test_a_mission_with_no_foes_is_won_by_its_wits_test_alone():
    state = given(sent("Red"), announced(mission("Heist", fame=1, wits_test=7)))
    assert resolve(state, {"*/wits-test": 4}).of(*STORY)[1:] == [
        AttemptEnded("heist", ("reds",), ("red",), "won"),
        MissionClosed("heist", ("reds",)),
        CloutChanged("reds", "fame", 1, "mission", "heist"),
    ]


def test_rewards_split_by_team_xp_by_hero_and_every_team_has_the_arrests():
    state = given(
        team("Reds", hero("Ace"), hero("Bee")),
        orders("reds", attempt("ace"), attempt("bee")),
        sent("Blue"),
        announced(mission("Heist", BOSS, foe("Rat", "1/1/1/1"), foe("Bat", "1/1/1/1"), fame=4)),
    )
    assert resolve(state, otherwise=wins()).of(*STORY)[2:] == [
        FoesArrested("blues", 3, 11),
        FoesArrested("reds", 3, 11),
        MissionClosed("heist", ("blues", "reds")),
        CloutChanged("blues", "fame", 2, "mission", "heist"),
        CloutChanged("reds", "fame", 2, "mission", "heist"),
        *(XpChanged(id, Fraction(4, 3), "mission", "heist") for id in ("blue", "ace", "bee")),
    ]


def test_leftover_points_go_one_each_by_luck():
    teams = sent("Blue", luck=1), sent("Red", luck=3), sent("Tan", luck=2)
    assert shares(resolve(given(*teams, announced(mission("Heist", fame=5, fortune=1))))) == [
        ("blues", "fame", 1),
        ("reds", "fame", 2),
        ("tans", "fame", 2),
        ("reds", "fortune", 1),
    ]


def test_equal_luck_rolls_off_once_for_all_the_leftovers():
    state = given(sent("Blue"), sent("Red"), announced(mission("Heist", fame=1, luck=1)))
    outcomes = resolve(state, {"*/tie.spoils/blues": 1, "*/tie.spoils/reds": 2})
    assert shares(outcomes) == [("reds", "fame", 1), ("reds", "luck", 1)]


@pytest.mark.parametrize(("pool", "paid"), [(9, [Fraction(9, 2)] * 2), (0, [])])
def test_an_xp_pool_takes_the_place_of_xp_by_foe(pool, paid):
    state = given(sent("Blue"), sent("Red"), announced(mission("Heist", BOSS, xp=pool)))
    assert [each.change for each in resolve(state, otherwise=wins()).of(XpChanged)] == paid


def test_a_sidetracked_hero_has_no_share():
    state = given(sent("Blue"), sent("Red"), announced(mission("Heist", fame=2, xp=4)))
    assert resolve(state, {"focus/blue": 1}).payments == [
        CloutChanged("reds", "fame", 2, "mission", "heist"),
        XpChanged("red", Fraction(4), "mission", "heist"),
    ]


@pytest.mark.parametrize(
    ("name", "target", "fails"), [("the codfish", "captain-codfish", False), ("Eel", "boss", True)]
)
def test_a_hero_engages_the_foe_named_or_pairs_off_by_roll_if_there_is_none(name, target, fails):
    order = attempt("red", engages=name)
    heist = mission("Heist", BOSS, foe("Captain Codfish", "1/1/1/1"))
    outcomes = resolve(given(team("Reds", hero("Red")), orders("reds", order), announced(heist)), otherwise=wins())
    assert outcomes.of(BlowStruck)[0].target == f"foe.{target}"
    assert outcomes.of(OrderFailed) == ([OrderFailed(order, "no-such-foe")] if fails else [])
