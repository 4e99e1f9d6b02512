"""Projects, publicity and random events."""

import pytest

from events.mystery_men.announcements import HeadlinesPosted
from events.mystery_men.orders import Order
from events.mystery_men.turn import (
    CloutChanged,
    OrderFailed,
    ProjectAdvanced,
    ProjectWon,
    PublicitySought,
    RandomEventDrawn,
)
from tests.given import after, announced, given, hero, project, team
from tests.script import orders, resolve, solo

WORK = (ProjectAdvanced, ProjectWon, CloutChanged, OrderFailed)
TRIO = team("Reds", hero("Ace"), hero("Bee", "3/3/4/3"), hero("Cog"), luck=1)


def builder(name, wits=3, **balances):
    return solo(name, f"3/3/{wits}/3", "project", "rocket", **balances)


def talk(hero, currency="fame", **flags):
    return Order(hero, "publicity", currency, **flags)


def test_each_working_hero_adds_wits_until_the_target_is_reached_and_the_team_is_paid():
    crew = orders("reds", Order("ace", "project", "rocket"), Order("bee", "project", "rocket"))
    state = given(TRIO, crew, announced(project("Rocket", 14, fame=3, luck=1)))
    assert resolve(state).of(*WORK) == [ProjectAdvanced("rocket", "reds", ("ace", "bee"), 7, 7)]
    assert resolve(state).of(*WORK) == [
        ProjectAdvanced("rocket", "reds", ("ace", "bee"), 7, 14),
        ProjectWon("rocket", "reds"),
        CloutChanged("reds", "fame", 3, "project", "rocket"),
        CloutChanged("reds", "luck", 1, "project", "rocket"),
    ]
    assert resolve(state).of(*WORK) == []


def test_teams_do_not_pool_their_progress():
    assert resolve(given(builder("Blue"), builder("Red"), announced(project("Rocket", 4)))).of(*WORK) == [
        ProjectAdvanced("rocket", "blues", ("blue",), 3, 3),
        ProjectAdvanced("rocket", "reds", ("red",), 3, 3),
    ]


@pytest.mark.parametrize(("luck", "script"), [(1, {}), (0, {"*/rocket/tie/blues": 1, "*/rocket/tie/reds": 2})])
def test_a_dead_heat_goes_to_more_luck_then_to_a_roll_off_however_far_past_the_target(luck, script):
    state = given(builder("Blue", 9), builder("Red", luck=luck), announced(project("Rocket", 3, fame=2)))
    assert resolve(state, script).of(ProjectWon, CloutChanged) == [
        ProjectWon("rocket", "reds"),
        CloutChanged("reds", "fame", 2, "project", "rocket"),
    ]


def test_a_withdrawn_project_takes_no_more_work_and_starts_afresh_if_announced_again():
    rocket, work = project("Rocket", 20), Order("red", "project", "rocket")
    state = given(builder("Red"), announced(rocket))
    resolve(state)
    after(state, HeadlinesPosted(withdrawn=("rocket",)), orders("reds", work))
    assert resolve(state).of(*WORK) == [OrderFailed(work, "no-such-target")]
    after(state, announced(rocket), orders("reds", work))
    assert resolve(state).of(*WORK) == [ProjectAdvanced("rocket", "reds", ("red",), 3, 3)]


@pytest.mark.parametrize("currency", ["fame", "fortune", "luck"])
@pytest.mark.parametrize(("rules", "lowest"), [({}, 4), ({"publicity_needs": 9}, 6)])
def test_publicity_gains_1_on_d6_plus_wits_making_7(currency, rules, lowest):
    def sought(face):
        state = given(TRIO, orders("reds", talk("ace", currency)), **rules)
        return resolve(state, {"publicity/ace": face}).of(PublicitySought, CloutChanged)

    assert sought(lowest - 1) == [PublicitySought("ace", currency, False)]
    assert sought(lowest) == [PublicitySought("ace", currency, True), CloutChanged("reds", currency, 1, "publicity")]


@pytest.mark.parametrize(("rules", "gain"), [({}, 1), ({"publicity_cap": 2}, 2), ({"publicity_cap": 5}, 3)])
@pytest.mark.parametrize("alone", [False, True])
def test_a_team_gains_at_most_1_of_a_kind_however_it_splits_up(rules, gain, alone):
    state = given(TRIO, orders("reds", *(talk(id, alone=alone) for id in ("ace", "bee", "cog"))), **rules)
    assert resolve(state, {"publicity/*": 6}).payments == [CloutChanged("reds", "fame", gain, "publicity")]


def test_the_cap_is_for_each_kind_and_each_team():
    state = given(TRIO, orders("reds", talk("ace"), talk("bee", "luck")), solo("Blue", "3/3/3/3", "publicity", "fame"))
    assert resolve(state, {"publicity/*": 6}).payments == [
        CloutChanged("blues", "fame", 1, "publicity"),
        CloutChanged("reds", "fame", 1, "publicity"),
        CloutChanged("reds", "luck", 1, "publicity"),
    ]


def test_publicity_buys_no_tipsters_and_spends_no_luck():
    state = given(TRIO, orders("reds", talk("ace", tipsters=True, spends_luck=True)))
    assert resolve(state, {"publicity/ace": 1}).of(CloutChanged, OrderFailed) == []


@pytest.mark.parametrize(("face", "change"), [(1, -1), (6, 1)])
@pytest.mark.parametrize(("kind", "currency"), [(1, "fame"), (2, "fortune"), (3, "luck")])
def test_a_random_event_of_1_loses_and_of_6_gains_a_point_picked_by_d3(face, change, kind, currency):
    state = given(team("Reds", hero("Ace"), fame=1, fortune=1, luck=1))
    assert resolve(state, {"event/reds": face, "event/reds/kind": kind}).of(RandomEventDrawn, CloutChanged) == [
        RandomEventDrawn("reds", change, currency),
        CloutChanged("reds", currency, change, "event"),
    ]


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        ({}, [-1, 0, 0, 0, 0, 1]),
        ({"misfortune_on": 2, "windfall_on": 5}, [0, -1, 0, 0, 1, 0]),
        ({"misfortune_on": 0, "windfall_on": 0}, [0] * 6),
    ],
)
def test_no_other_face_brings_an_event(rules, changes):
    turns = [resolve(given(TRIO, **rules), {"event/reds": face}) for face in range(1, 7)]
    assert [drawn.change for outcomes in turns for drawn in outcomes.of(RandomEventDrawn)] == changes


def test_a_misfortune_never_takes_a_balance_below_0():
    outcomes = resolve(given(TRIO), {"event/reds": 1, "event/reds/kind": 1})
    assert outcomes.of(RandomEventDrawn, CloutChanged) == [RandomEventDrawn("reds", -1, "fame")]


def test_a_misfortune_comes_after_the_rewards_so_it_can_take_one():
    script = {"publicity/ace": 6, "event/reds": 1, "event/reds/kind": 1}
    assert resolve(given(TRIO, orders("reds", talk("ace"))), script).payments == [
        CloutChanged("reds", "fame", 1, "publicity"),
        CloutChanged("reds", "fame", -1, "event"),
    ]
