"""Patrols that find no crime may find each other."""

import pytest

from events.mystery_men.fights import BlowStruck
from events.mystery_men.turn import PatrolsMet
from tests.given import given, hero, team
from tests.script import orders, patrol, resolve, solo

MEETING = "patrol/airport/meeting/reds"
# The Hogs take the Airport's one crime, and it comes to nothing.
HOGS = solo("Hog", "3/3/30/3", "patrol", "airport")
BACKGROUND = {"*/search/reds": 6, "*/search/*": 1, "*/crooks": 3, "*/crime-1/*/save/*": 6}


def meeting(script, *teams, **rules):
    """What follows the Hogs' fight."""
    outcomes = resolve(given(HOGS, *teams, round_limit=1, **rules), script, BACKGROUND)
    return [each for each in outcomes.of(PatrolsMet, BlowStruck) if "hog" not in repr(each)], outcomes


def idle(name, scores="3/3/3/3"):
    return solo(name, scores, "patrol", "airport")


@pytest.mark.parametrize(("rules", "faces"), [({}, [1, 2]), ({"mistaken_identity_on": 4}, [1, 2, 3, 4])])
def test_idle_patrols_of_different_teams_brawl_on_1_or_2(rules, faces):
    teams = idle("Red", "3/4/3/3"), idle("Blue")
    for face in range(1, 7):
        script = {MEETING: face} | ({f"{MEETING}/*/save/*": 6} if face in faces else {})
        brawlers = ("red", "blue") if face in faces else ()
        assert meeting(script, *teams, **rules)[0][0] == PatrolsMet("airport", ("reds", "blues"), brawlers)


def test_the_highest_power_of_each_unit_trades_one_blow_with_no_lasting_effect():
    reds = team("Reds", hero("Ace", "2/3/3/3"), hero("Bee", "4/2/3/3")), orders("reds", patrol("ace"), patrol("bee"))
    script = {MEETING: 1, f"{MEETING}/*/save/*": 1, "*/blue/damage": (6, 6, 6, 6), "*/bee/damage": (1, 1, 1, 2)}
    met, outcomes = meeting(script, *reds, idle("Blue", "4/3/3/3"))
    assert met == [
        PatrolsMet("airport", ("reds", "blues"), ("bee", "blue")),
        BlowStruck(1, "blue", "bee", 24, 0),
        BlowStruck(1, "bee", "blue", 5, 15),
    ]
    assert outcomes.payments == []


def test_equals_in_power_roll_off_for_the_blow():
    reds = team("Reds", hero("Ace"), hero("Bee")), orders("reds", patrol("ace"), patrol("bee"))
    script = {MEETING: 1, "*/brawler/ace": 1, "*/brawler/bee": 2, f"{MEETING}/*/save/*": 6}
    assert meeting(script, *reds, idle("Blue", "3/2/3/3"))[0][0].brawlers == ("bee", "blue")


@pytest.mark.parametrize(("strike", "dice", "doubled"), [("pooled", 6, True), ("separate", 3, False)])
def test_twice_the_speed_still_strikes_one_blow(strike, dice, doubled):
    script = {MEETING: 1, f"{MEETING}/*/save/*": 1, "*/damage": 1}
    met, _ = meeting(script, idle("Red", "3/6/3/3"), idle("Blue"), double_strike=strike)
    assert met[1:] == [
        BlowStruck(1, "red", "blue", dice, 15 - dice, doubled=doubled),
        BlowStruck(1, "blue", "red", 3, 12),
    ]


def test_teammates_never_meet_and_a_unit_meets_at_most_one_other():
    greens = team("Greens", hero("Ace", "3/3/5/3"), hero("Bee", "3/3/4/3"))
    sent = orders("greens", patrol("ace", alone=True), patrol("bee", alone=True))
    assert meeting({}, greens, sent)[0] == []
    assert meeting({"*/meeting/ace": 6}, greens, sent, idle("Blue"))[0] == [PatrolsMet("airport", ("greens", "blues"))]


def test_four_idle_units_make_two_pairs_in_order_of_arrival():
    teams = idle("Red"), idle("Tan", "3/3/5/3"), idle("Blue", "3/3/4/3"), idle("Pink")
    assert meeting({MEETING: 6, "*/meeting/blues": 6}, *teams)[0] == [
        PatrolsMet("airport", ("reds", "tans")),
        PatrolsMet("airport", ("blues", "pinks")),
    ]
