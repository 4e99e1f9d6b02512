"""Finding crime, and what thwarting it pays."""

from fractions import Fraction

import pytest

from events.mystery_men.fights import FightBegan, FightEnded
from events.mystery_men.turn import (
    CloutChanged,
    CrimesReported,
    CrimeThwarted,
    FoesArrested,
    HeroCaptured,
    OrderFailed,
    Patrolled,
    XpChanged,
)
from tests.given import given, hero, ratings, team
from tests.script import loses, orders, patrol, resolve, solo, wins

SEARCH = {"*/search/*": 3}
DISTRICTS = {
    "airport": (1, {"fortune": 1}),
    "burns-industrial-park": (2, {"fame": 1, "fortune": 1}),
    "bludhaven-docks": (3, {"fame": 1, "fortune": 2}),
    "the-cauldron": (3, {"fame": 2, "fortune": 1}),
    "cathedral-heights": (1, {"luck": 1}),
    "downtown": (2, {"fame": 2}),
    "pokey-oaks-suburbs": (1, {"fame": 1}),
    "shadow-hill": (3, {"luck": 3}),
    "townsville-business-district": (2, {"fortune": 1, "luck": 1}),
}
# A gang for each face: a digit is a crook with that in every rating, and brackets hold a villain's four.
CROOKS = {
    ("schedule", "airport"): "1,1 1,1,1 2 2 2,1 2,1,1",
    ("schedule", "downtown"): "2,2 2,2 3 2,2,2 3,2 3,2,2",
    ("schedule", "shadow-hill"): "2,2,2,2,2,2 2,2,2,2,2,2,2 3,3,3 3,3,3,2 (6/3/3/3),3,2 (9/3/2/2)",
    ("flat", "airport"): "1 1 1 1 1,1 1,1",
    ("flat", "downtown"): "1,1 1,1 1,1,1 2 2 2,1",
    ("flat", "shadow-hill"): "1,1,1,1,1 2,1,1 2,2 2,2 3 3,1",
}


def on_patrol(name, district="airport", scores="3/3/3/3", **more):
    return solo(name, scores, "patrol", district, **more)


def arrivals(outcomes):
    return [(each.team, each.crime) for each in outcomes.of(Patrolled)]


def test_the_city_has_nine_districts():
    assert set(given().rules.mystery_men.districts) == set(DISTRICTS)


@pytest.mark.parametrize("district", DISTRICTS)
def test_a_district_has_a_crime_for_each_level_and_a_win_pays_its_whole_reward(district):
    level, reward = DISTRICTS[district]
    assert resolve(given(on_patrol("Red", district)), SEARCH, wins()).of(CrimesReported, CloutChanged) == [
        CrimesReported(district, level),
        *(CloutChanged("reds", currency, amount, "patrol", district) for currency, amount in reward.items()),
    ]


@pytest.mark.parametrize(("costs", "district"), CROOKS)
@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_picks_the_crooks_from_the_table_for_the_level_and_the_costs(costs, district, face):
    state = given(on_patrol("Red", district, "9/9/3/3"), creation_costs=costs)
    [began] = resolve(state, SEARCH | {f"patrol/{district}/crime-1/crooks": face}, wins()).of(FightBegan)
    assert [(each.ratings, each.tags) for each in began.foes] == [
        (ratings("/".join(crook * 4)), ("conventional weapons",)) if crook.isdigit() else (ratings(crook[1:-1]), ())
        for crook in CROOKS[costs, district].split()[face - 1].split(",")
    ]


def test_under_d3_a_roll_sets_the_number_of_crimes_whatever_the_level():
    state = given(on_patrol("Red"), on_patrol("Tan"), on_patrol("Blue"), crimes_per_district="d3")
    script = {"patrol/airport/crimes": 2, "*/search/reds": 6, "*/search/tans": 5, "*/search/blues": 4}
    outcomes = resolve(state, script, wins())
    assert (outcomes[outcomes.index(CrimesReported("airport", 2)) - 1].sides) == (3,)
    assert arrivals(outcomes) == [("reds", 1), ("tans", 2), ("blues", None)]


def test_a_unit_searches_once_with_the_best_wits_of_those_who_act():
    state = given(
        team("Reds", hero("Ace", "3/3/2/3"), hero("Bee", "3/3/4/3"), hero("Cog", "3/3/5/0")),
        orders("reds", patrol("ace"), patrol("bee"), patrol("cog")),
    )
    outcomes = resolve(state, {"focus/cog": 1, "focus/*": 2, "patrol/airport/search/reds": 2}, wins())
    assert outcomes.rolls("patrol") == [("bee", {"wits": 4}, 6)]


def test_heroes_sent_alone_each_search_and_can_hog_every_crime():
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), hero("Cog")),
        orders("reds", patrol("ace", "downtown", alone=True), patrol("bee", "downtown"), patrol("cog", "downtown")),
        on_patrol("Blue", "downtown"),
    )
    assert resolve(state, {"*/search/ace": 5, "*/search/reds": 6, "*/search/blues": 4}, wins()).of(Patrolled) == [
        Patrolled("downtown", "reds", ("bee", "cog"), 1),
        Patrolled("downtown", "reds", ("ace",), 2),
        Patrolled("downtown", "blues", ("blue",), None),
    ]


@pytest.mark.parametrize(("rules", "home", "tip"), [({}, 2, 1), ({"headquarters_bonus": 5, "tipster_bonus": 3}, 5, 3)])
def test_headquarters_and_tipsters_add_to_the_search(rules, home, tip):
    state = given(on_patrol("Red", headquarters="airport", flags={"tipsters": True}, fortune=1), **rules)
    assert resolve(state, SEARCH, wins()).rolls("patrol") == [
        ("red", {"wits": 3, "headquarters": home, "tipsters": tip}, 6 + home + tip)
    ]


def test_a_unit_pays_tipsters_once():
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), fortune=5),
        orders("reds", patrol("ace", tipsters=True), patrol("bee", tipsters=True)),
    )
    outcomes = resolve(state, SEARCH, loses())
    assert outcomes.payments == [CloutChanged("reds", "fortune", -1, "tipsters", "airport")]
    assert outcomes.rolls("patrol") == [("ace", {"wits": 3, "tipsters": 1}, 7)]


def test_a_unit_that_does_not_act_pays_no_tipsters():
    state = given(on_patrol("Red", flags={"tipsters": True}, fortune=1))
    assert resolve(state, {"focus/red": 1}).of(CloutChanged, OrderFailed, Patrolled) == []


def test_tipsters_ordered_for_a_sidetracked_hero_serve_the_rest_of_the_unit():
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), fortune=1), orders("reds", patrol("ace", tipsters=True), patrol("bee"))
    )
    outcomes = resolve(state, SEARCH | {"focus/ace": 1, "focus/bee": 2}, wins())
    assert outcomes.rolls("patrol") == [("bee", {"wits": 3, "tipsters": 1}, 7)]


def test_a_unit_with_no_fortune_left_patrols_without_tipsters_whatever_the_turn_will_pay():
    second = patrol("ace", "downtown", tipsters=True)
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), fortune=1), orders("reds", second, patrol("bee", tipsters=True))
    )
    outcomes = resolve(state, SEARCH, wins())
    assert outcomes.of(OrderFailed) == [OrderFailed(second, "no-fortune")]
    assert outcomes.rolls("patrol") == [("bee", {"wits": 3, "tipsters": 1}, 7), ("ace", {"wits": 3}, 6)]


def test_the_higher_search_beats_more_luck():
    state = given(on_patrol("Blue", luck=9), on_patrol("Red"))
    assert arrivals(resolve(state, {"*/search/blues": 3, "*/search/reds": 4}, wins())) == [("reds", 1), ("blues", None)]


def test_a_tied_search_goes_to_more_luck():
    state = given(on_patrol("Blue"), on_patrol("Red", luck=1))
    assert arrivals(resolve(state, SEARCH, wins())) == [("reds", 1), ("blues", None)]


def test_equal_luck_rolls_off_until_the_tie_is_broken():
    script = {"*/tie/blues": 50, "*/tie/reds": 50, "*/tie/blues/2": 7, "*/tie/reds/2": 8}
    outcomes = resolve(given(on_patrol("Blue"), on_patrol("Red")), SEARCH | script, wins())
    assert arrivals(outcomes) == [("reds", 1), ("blues", None)]


def test_a_win_brings_arrests_and_xp_even_for_a_hero_who_was_downed():
    state = given(team("Reds", hero("Ace", "1/1/3/3"), hero("Bee")), orders("reds", patrol("ace"), patrol("bee")))
    script = SEARCH | {"*/crooks": 5, "*/ace/save/*": 1, "*/round-1/foe.crook-1/damage": 6}
    assert resolve(state, script, wins()).of(FightEnded, CrimeThwarted, FoesArrested, XpChanged) == [
        FightEnded("1/patrol/airport/crime-1", "won", 2, ("ace", "bee"), ("ace",)),
        CrimeThwarted("airport", "reds"),
        FoesArrested("reds", 2, 8),
        XpChanged("ace", Fraction(1), "patrol", "airport"),
        XpChanged("bee", Fraction(1), "patrol", "airport"),
    ]


def test_a_loss_costs_nothing_pays_nothing_and_the_crime_is_not_passed_on():
    state = given(on_patrol("Red", fame=1, fortune=1, luck=1), on_patrol("Blue"))
    outcomes = resolve(state, SEARCH | {"*/crooks": 5, "*/matchup/red": 2, "*/foe.crook-2/save/*": 1}, loses())
    assert [each.result for each in outcomes.of(FightEnded)] == ["lost"]
    assert arrivals(outcomes) == [("reds", 1), ("blues", None)]
    assert outcomes.of(CloutChanged, XpChanged, CrimeThwarted, FoesArrested, HeroCaptured) == []


def test_crooks_who_get_away_pay_nothing():
    outcomes = resolve(given(on_patrol("Red")), SEARCH | {"*/save/*": 6}, wins())
    assert outcomes.of(FightEnded, CloutChanged, XpChanged, CrimeThwarted, FoesArrested) == [
        FightEnded("1/patrol/airport/crime-1", "got-away", 50, ("red",))
    ]
