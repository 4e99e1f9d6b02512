"""What XP buys, and what a beaten foe is worth."""

from fractions import Fraction

import pytest

from events.mystery_men.orders import Order
from events.mystery_men.turn import FocusChecked, HeroCaptured, OrderFailed, ProjectAdvanced, RatingRaised, XpChanged
from tests.given import announced, foe, given, hero, mission, project, ratings, team
from tests.script import attempt, orders, resolve, wins


def spends(xp, *raises, scores="3/3/3/3"):
    state = given(team("Reds", hero("Ace", scores, xp=Fraction(xp))), orders("reds", *raises))
    return resolve(state).of(RatingRaised, OrderFailed), state.mystery_men.heroes["ace"]


def up(rating, to=None):
    return Order("ace", "raise", rating, to)


@pytest.mark.parametrize(("to", "reached", "cost"), [(None, 4, 4), (4, 4, 4), (5, 5, 9)])
def test_each_step_of_a_raise_costs_the_new_rating(to, reached, cost):
    outcomes, ace = spends(9, up("power", to))
    assert outcomes == [RatingRaised("ace", "power", reached, cost)]
    assert (ace.ratings.power, ace.xp) == (reached, 9 - cost)


def test_a_raise_is_paid_for_whole_or_not_at_all():
    outcomes, ace = spends("26/3", up("power", 5))
    assert outcomes == [OrderFailed(up("power", 5), "too-little-xp")]
    assert (ace.ratings, ace.xp) == (ratings("3/3/3/3"), Fraction(26, 3))


def test_raises_are_paid_in_the_order_written_and_a_failure_does_not_stop_the_next():
    outcomes, ace = spends(8, up("wits"), up("wits"), up("focus"), up("speed"))
    assert outcomes == [
        RatingRaised("ace", "wits", 4, 4),
        OrderFailed(up("wits"), "too-little-xp"),
        RatingRaised("ace", "focus", 4, 4),
        OrderFailed(up("speed"), "too-little-xp"),
    ]
    assert ace.xp == 0


def test_a_raise_must_go_up_and_stay_within_the_limit():
    outcomes, _ = spends(999, up("speed", 3), up("power"), scores="100/3/3/3")
    assert outcomes == [OrderFailed(up("speed", 3), "already-there"), OrderFailed(up("power"), "rating-limit")]


def test_xp_belongs_to_the_hero_and_a_failed_spend_leaves_the_assignment_standing():
    state = given(
        team("Reds", hero("Ace"), hero("Bee", xp=Fraction(50))),
        announced(project("Rocket", 20)),
        orders("reds", up("wits"), Order("ace", "project", "rocket")),
    )
    assert resolve(state).of(OrderFailed, ProjectAdvanced) == [
        OrderFailed(up("wits"), "too-little-xp"),
        ProjectAdvanced("rocket", "reds", ("ace",), 3, 3),
    ]


def test_a_raise_counts_in_the_turn_that_buys_it():
    state = given(
        team("Reds", hero("Ace", xp=Fraction(4))),
        announced(project("Rocket", 20)),
        orders("reds", Order("ace", "project", "rocket"), up("focus")),
    )
    assert resolve(state, {"focus/ace": 1}).of(RatingRaised, FocusChecked) == [
        RatingRaised("ace", "focus", 4, 4),
        FocusChecked("ace", "passed"),
    ]


def test_a_captive_can_still_spend_xp():
    state = given(team("Reds", hero("Ace", xp=Fraction(4))), HeroCaptured("ace"), orders("reds", up("wits")))
    assert resolve(state).of(RatingRaised, OrderFailed) == [RatingRaised("ace", "wits", 4, 4)]


def earned(heroes, values, **rules):
    """The XP that heroes of these ratings each get for beating foes of these values."""
    members = [hero(f"Hero {n}", scores) for n, scores in enumerate(heroes)]
    foes = [foe(f"Thug {n}", f"1/1/{value - 2}/0") for n, value in enumerate(values)]
    state = given(
        team("Reds", *members),
        announced(mission("Heist", *foes)),
        orders("reds", *(attempt(member.id) for member in members)),
        **rules,
    )
    return [each.change for each in resolve(state, otherwise=wins()).of(XpChanged)]


@pytest.mark.parametrize(("value", "xp"), [(4, 1), (10, 1), (11, 2), (12, 2), (13, 2), (14, 3), (23, 3), (24, 4)])
def test_a_foe_is_worth_1_or_2_if_equal_3_if_superior_and_4_at_twice_the_value(value, xp):
    assert earned(["3/3/3/3"], [value]) == [xp]


@pytest.mark.parametrize(("value", "xp"), [(11, 1), (12, 2), (13, 2), (14, 3), (24, 3), (25, 4)])
def test_a_foe_is_measured_against_the_exact_mean_of_the_unit(value, xp):
    assert earned(["3/3/1/3", "4/4/4/3"], [value]) == [Fraction(xp, 2)] * 2


@pytest.mark.parametrize(("within", "value", "xp"), [(0, 11, 1), (0, 13, 3), (3, 9, 2), (3, 15, 2)])
def test_equal_within_sets_how_near_an_equal_is(within, value, xp):
    assert earned(["3/3/3/3"], [value], equal_within=within) == [xp]


def test_xp_for_all_the_foes_is_split_evenly_as_exact_fractions():
    assert earned(["3/3/3/3"] * 3, [4, 12, 24]) == [Fraction(7, 3)] * 3
