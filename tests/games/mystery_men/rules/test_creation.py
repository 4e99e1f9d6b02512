"""What makes a new team legal."""

from fractions import Fraction

import msgspec
import pytest
from msgspec.structs import replace

from events import limits
from events.codec import from_plain
from events.mystery_men.teams import TeamRegistered
from events.mystery_men.turn import CloutChanged, XpChanged
from events.mystery_men.values import Ratings, Speciality
from ledger.games.mystery_men.rules.creation import rating_costs, unspent_points
from tests.given import given, hero, sheet, team
from tests.script import refusal, when

SCHEDULE = 'these are the costs under creation_costs = "schedule"; the other choice is "flat"'
FLAT = 'these are the costs under creation_costs = "flat"; the other choice is "schedule"'


def reds(*scores, **balances):
    names = ("Ace", "Bee", "Cog", "Dot", "Elk", "Fox")
    return sheet("Reds", *map(hero, names, scores), **balances)


def register(filed, **more):
    return TeamRegistered(filed, issue=1, **more)


def named(name, *names):
    return register(sheet(name, *map(hero, names)))


def test_the_schedule_prices_ratings_1_to_5_at_minus_1_0_1_2_and_4():
    rules = given().rules.mystery_men
    assert rating_costs(hero("Ace", "1/2/3/4"), rules) == [-1, 0, 1, 2]
    assert rating_costs(hero("Blue Blazes", "2/5/2/2"), rules) == [0, 4, 0, 0]


def test_a_team_of_16_points_is_accepted_and_starts_with_nothing():
    state = given()
    assert when(state, register(reds("5/3/2/3", "4/3/3/3", "3/3/4/3"))) == []
    assert state.mystery_men.teams["reds"].clout == {"fame": 0, "fortune": 0, "luck": 0}


def test_a_17th_point_is_refused_with_the_arithmetic_and_the_other_choice():
    error = refusal(given(), register(reds("5/3/2/3", "5/4/1/3", "3/3/4/3")))
    assert error.message == (
        "the team costs 17 points, and may cost 16: Ace 4 + 1 + 0 + 1 = 6; Bee 4 + 2 - 1 + 1 = 6; Cog 1 + 1 + 2 + 1 = 5"
    )
    assert error.hint == SCHEDULE


def test_heroes_two_points_apart_are_refused():
    assert refusal(given(), register(reds("5/3/2/3", "3/3/3/3", "3/3/4/3"))).message == (
        "heroes must cost within 1 point of each other: "
        "Ace 4 + 1 + 0 + 1 = 6; Bee 1 + 1 + 1 + 1 = 4; Cog 1 + 1 + 2 + 1 = 5"
    )


def test_points_may_be_left_unspent_and_are_counted_for_the_warning():
    state, filed = given(), reds("3/3/3/3", "3/3/3/3", "3/3/3/3")
    assert when(state, register(filed)) == []
    assert unspent_points(filed, state.rules.mystery_men) == 4


@pytest.mark.parametrize("scores", ["6/2/2/2", "3/0/3/3"])
def test_the_schedule_sells_no_rating_outside_1_to_5(scores):
    error = refusal(given(), register(reds(scores, "3/3/3/3", "3/3/3/3")))
    assert error.message == f"Ace is {scores}, and a new hero's ratings run from 1 to 5"


def test_under_flat_costs_a_rating_costs_its_number_and_may_be_0():
    assert when(given(creation_costs="flat"), register(reds("6/0/0/0", "2/1/1/1", "1/2/0/2"))) == []
    error = refusal(given(creation_costs="flat"), register(reds("6/0/0/0", "2/2/1/1", "1/2/0/2")))
    assert error.message == (
        "the team costs 17 points, and may cost 16: Ace 6 + 0 + 0 + 0 = 6; Bee 2 + 2 + 1 + 1 = 6; Cog 1 + 2 + 0 + 2 = 5"
    )
    assert error.hint == FLAT


def test_power_is_never_0():
    with pytest.raises(msgspec.ValidationError, match="power"):
        from_plain({"power": 0, "speed": 1, "wits": 1, "focus": 1}, Ratings)


@pytest.mark.parametrize("fields", [{"degree": 1}, {"weak_against": "magic", "degree": 3}])
def test_a_speciality_needs_a_vulnerability_and_a_degree_of_1_or_2(fields):
    with pytest.raises(msgspec.ValidationError, match=r"weak_against|degree"):
        from_plain({"strong_against": "cold", **fields}, Speciality)


@pytest.mark.parametrize("count", [3, 4, 5])
def test_a_team_has_3_to_5_heroes(count):
    assert when(given(), register(reds(*["3/3/3/2"] * count))) == []


@pytest.mark.parametrize("count", [2, 6])
def test_a_team_of_another_size_is_refused(count):
    error = refusal(given(), register(reds(*["2/2/2/2"] * count)))
    assert error.message == f"a team has 3 to 5 heroes, and this one has {count}"


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({"creation_points": 18}, ["5/3/2/3"] * 3),
        ({"fewest_heroes": 1}, ["3/3/3/3"]),
        ({"most_heroes": 6}, ["2/2/2/2"] * 6),
        ({"schedule_costs": [0, 0, 0, 0, 0, 1]}, ["6/6/6/6"] * 3),
    ],
)
def test_house_rules_set_the_budget_the_size_and_the_prices(rules, scores):
    refusal(given(), register(reds(*scores)))
    assert when(given(**rules), register(reds(*scores))) == []


def test_all_faults_are_listed_at_once():
    filed = sheet("Reds", hero("Ace", "5/5/5/5"), hero("Ace", "3/3/3/3"), fame=1)
    sums = "Ace 4 + 4 + 4 + 4 = 16; Ace 1 + 1 + 1 + 1 = 4"
    lines = refusal(given(), register(filed)).message.splitlines()
    assert [line for line in lines if not line.startswith("    (")] == [
        "5 faults:",
        '  - the name "Ace" is used twice',
        "  - a team has 3 to 5 heroes, and this one has 2",
        "  - a new team starts with no Fame, Fortune, Luck or XP",
        f"  - the team costs 20 points, and may cost 16: {sums}",
        f"  - heroes must cost within 1 point of each other: {sums}",
    ]


def test_a_new_hero_brings_no_xp():
    filed = sheet("Reds", hero("Ace", xp=Fraction(1)), hero("Bee"), hero("Cog"))
    assert refusal(given(), register(filed)).message == "a new team starts with no Fame, Fortune, Luck or XP"


@pytest.mark.parametrize(
    ("team_name", "hero_name", "fault"),
    [
        ("Blues", "Ace", "Blues is already registered"),
        ("The Blues", "Ace", 'the name "The Blues" is taken by the team Blues'),
        ("Reds", "BLUES", 'the name "BLUES" is taken by the team Blues'),
        ("Reds", "Wolf-Girl", 'the name "Wolf-Girl" is taken by Wolfgirl of Blues'),
        ("Wolfgirl", "Ace", 'the name "Wolfgirl" is taken by Wolfgirl of Blues'),
        ("Reds", "Reds", 'the name "Reds" is used twice'),
        ("Reds", "Narrator", 'the name "Narrator" is kept for the referee'),
        ("Reds", "!?", 'the name "!?" has no letter or digit'),
    ],
)
def test_teams_and_heroes_share_one_space_of_names(team_name, hero_name, fault):
    state = given(team("Blues", hero("Wolfgirl")))
    assert refusal(state, named(team_name, hero_name, "Bee", "Cog")).message == fault


def test_a_team_may_join_late():
    state = given(team("Blues", hero("Wolfgirl"), fame=9), issue=5)
    assert when(state, replace(named("Reds", "Ace", "Bee", "Cog"), issue=5)) == []
    assert state.mystery_men.teams["reds"].clout == {"fame": 0, "fortune": 0, "luck": 0}


def test_a_carried_over_team_skips_the_creation_rules_and_opens_with_its_balances():
    filed = sheet("Reds", hero("Ace", "9/9/9/9", xp=Fraction(7, 3)), hero("Bee"), fame=4, fortune=0, luck=1)
    assert when(given(), register(filed, carried_over=True)) == [
        CloutChanged("reds", "fame", 4, "opening"),
        CloutChanged("reds", "luck", 1, "opening"),
        XpChanged("ace", Fraction(7, 3), "opening"),
    ]


@pytest.mark.parametrize(
    ("heroes", "fault"),
    [
        ([], "a team needs a hero, and the limit is 50"),
        ([hero("Ace", xp=Fraction(-1))], "XP runs from 0 to the limit of 1,000,000"),
        ([hero("Wolfgirl")], 'the name "Wolfgirl" is taken by Wolfgirl of Blues'),
    ],
)
def test_even_a_carried_over_team_needs_a_hero_sound_xp_and_free_names(heroes, fault):
    state = given(team("Blues", hero("Wolfgirl")))
    assert refusal(state, register(sheet("Reds", *heroes), carried_over=True)).message == fault


def test_a_full_campaign_takes_no_more_teams():
    state = given(*(team(f"Team {n}", hero(f"Hero {n}")) for n in range(limits.TEAMS)))
    assert (
        refusal(state, named("Reds", "Ace", "Bee", "Cog")).message == "the campaign would pass the limit of 500 teams"
    )
