"""Focus checks, leadership and neglect."""

import pytest

from events.mystery_men.orders import Order
from events.mystery_men.rulings import BonusRuled
from events.mystery_men.turn import FocusChecked, NeglectChanged, Patrolled, ProjectAdvanced
from projections.glossary import Glossary
from projections.summaries import summary
from tests.given import announced, given, hero, project, team
from tests.script import orders, patrol, resolve, wins

UNDER = {"focus_check": "roll-under"}


def checked(heroes, *events, script=None, ignores_life=False, **rules):
    """A turn of one unit, whose heroes each have a Focus and roll a face."""
    state = given(
        team("Reds", *(hero(id.title(), f"3/3/3/{focus}") for id, (focus, _) in heroes.items())),
        announced(project("Rocket", 99)),
        orders("reds", *(Order(id, "project", "rocket", ignores_life=ignores_life) for id in heroes)),
        *events,
        **rules,
    )
    return resolve(state, {f"focus/{id}": face for id, (_, face) in heroes.items()} | (script or {}))


def results(*args, **more):
    return checked(*args, **more).of(FocusChecked, NeglectChanged)


def passed(id):
    return FocusChecked(id, "passed")


def out(id):
    return FocusChecked(id, "sidetracked")


@pytest.mark.parametrize(("focus", "faces"), [(0, [5, 6]), (1, [4, 5, 6]), (2, [3, 4, 5, 6]), (3, [2, 3, 4, 5, 6])])
def test_d6_plus_focus_must_make_5(focus, faces):
    assert [face for face in range(1, 7) if results({"ace": (focus, face)}) == [passed("ace")]] == faces


@pytest.mark.parametrize("focus", range(7))
def test_under_roll_under_the_die_must_not_exceed_focus(focus):
    passing = [face for face in range(1, 7) if results({"ace": (focus, face)}, **UNDER) == [passed("ace")]]
    assert passing == list(range(1, focus + 1))


def test_who_fails_sits_out_and_the_rest_of_the_unit_acts():
    assert checked({"ace": (3, 2), "bee": (2, 2)}).of(FocusChecked, ProjectAdvanced) == [
        passed("ace"),
        out("bee"),
        ProjectAdvanced("rocket", "reds", ("ace",), 3, 3),
    ]


def test_the_leaders_surplus_over_5_goes_to_those_who_failed_cheapest_first():
    assert results({"ace": (1, 1), "bee": (1, 2), "cog": (1, 3), "dot": (3, 5)}) == [
        out("ace"),
        FocusChecked("bee", "led", "dot", 2),
        FocusChecked("cog", "led", "dot", 1),
        passed("dot"),
    ]


def test_a_point_of_surplus_is_given_only_once():
    assert results({"ace": (1, 2), "bee": (1, 3), "cog": (3, 4)}) == [
        out("ace"),
        FocusChecked("bee", "led", "cog", 1),
        passed("cog"),
    ]


def test_each_of_those_who_cost_the_same_uses_up_surplus():
    assert results({"ace": (1, 3), "bee": (1, 3), "cog": (1, 2), "dot": (3, 5)}) == [
        FocusChecked("ace", "led", "dot", 1),
        FocusChecked("bee", "led", "dot", 1),
        out("cog"),
        passed("dot"),
    ]


def test_only_the_highest_focus_leads_whatever_the_others_rolled():
    assert results({"ace": (3, 1), "bee": (2, 6), "cog": (2, 2)}) == [out("ace"), passed("bee"), out("cog")]


def test_between_equals_in_focus_the_higher_roll_leads():
    assert results({"ace": (2, 1), "bee": (2, 5)}) == [FocusChecked("ace", "led", "bee", 2), passed("bee")]


def test_those_who_cost_the_same_roll_off_when_the_surplus_will_not_carry_them_all():
    script = {"leadership/bee": 10, "leadership/cog": 90}
    assert results({"ace": (3, 3), "bee": (2, 2), "cog": (2, 2)}, script=script) == [
        passed("ace"),
        out("bee"),
        FocusChecked("cog", "led", "ace", 1),
    ]


def test_under_roll_under_the_lower_roll_leads_with_what_it_had_to_spare():
    assert results({"ace": (3, 5), "bee": (3, 1), "cog": (2, 5)}, **UNDER) == [
        FocusChecked("ace", "led", "bee", 2),
        passed("bee"),
        out("cog"),
    ]


@pytest.mark.parametrize("apart", [patrol("bee", alone=True), patrol("bee", "downtown")])
def test_leadership_reaches_only_the_leaders_own_unit(apart):
    state = given(team("Reds", hero("Ace"), hero("Bee")), orders("reds", patrol("ace"), apart))
    outcomes = resolve(state, {"focus/ace": 6, "focus/bee": 1, "patrol/airport/search/reds": 1}, wins())
    assert set(outcomes.of(FocusChecked)) == {passed("ace"), out("bee")}
    assert outcomes.of(Patrolled) == [Patrolled("airport", "reds", ("ace",), 1)]


@pytest.mark.parametrize(("face", "rules"), [(1, {}), (6, UNDER)])
def test_a_hero_who_ignores_private_life_acts_despite_a_failure_and_gains_1_neglect(face, rules):
    outcomes = checked({"ace": (2, face)}, NeglectChanged("ace", 1), ignores_life=True, **rules)
    assert outcomes.of(FocusChecked, NeglectChanged, ProjectAdvanced) == [
        FocusChecked("ace", "ignored-life"),
        NeglectChanged("ace", 1),
        ProjectAdvanced("rocket", "reds", ("ace",), 3, 3),
    ]


def test_a_hero_who_passes_or_is_led_gains_no_neglect():
    assert results({"ace": (3, 6), "bee": (2, 1)}, ignores_life=True) == [
        passed("ace"),
        FocusChecked("bee", "led", "ace", 2),
    ]


def test_private_life_cannot_be_ignored_once_neglect_reaches_focus():
    outcomes = results({"ace": (2, 1)}, NeglectChanged("ace", 2), ignores_life=True)
    assert outcomes == [out("ace"), NeglectChanged("ace", -1)]


@pytest.mark.parametrize(
    ("rules", "worst_pass", "best_failure"),
    [({}, 4, 3), ({"neglect_penalty": 2}, 6, 5), ({"neglect_penalty": 0}, 2, 1), (UNDER, 1, 2)],
)
def test_each_neglect_makes_later_checks_harder_and_being_sidetracked_removes_one(rules, worst_pass, best_failure):
    neglect = NeglectChanged("ace", 2)
    assert results({"ace": (3, worst_pass)}, neglect, **rules) == [passed("ace")]
    assert results({"ace": (3, best_failure)}, neglect, **rules) == [out("ace"), NeglectChanged("ace", -1)]


@pytest.mark.parametrize(("change", "words"), [(1, "rises by 1"), (-2, "falls by 2")])
def test_the_log_says_what_neglect_is_of(change, words):
    name = Glossary(given(team("Reds", hero("Ace"))))
    assert summary(NeglectChanged("ace", change), name) == f"Ace's neglect of private life {words}"


def test_a_resting_hero_rolls_nothing_and_sheds_one_neglect():
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), hero("Cog")),
        NeglectChanged("ace", 2),
        NeglectChanged("bee", 1),
        orders("reds", Order("ace", "rest")),
    )
    outcomes = resolve(state)
    assert outcomes.of(FocusChecked, NeglectChanged) == [NeglectChanged("ace", -1), NeglectChanged("bee", -1)]
    assert outcomes.rolls("focus") == []


@pytest.mark.parametrize(("rules", "worst_pass", "best_failure"), [({}, 2, 1), (UNDER, 3, 4)])
def test_a_ruled_bonus_helps_under_either_check(rules, worst_pass, best_failure):
    bonus = BonusRuled("ace", "focus", 2, "a holiday", issue=1)
    assert results({"ace": (1, worst_pass)}, bonus, **rules) == [passed("ace")]
    assert results({"ace": (1, best_failure)}, bonus, **rules) == [out("ace")]
