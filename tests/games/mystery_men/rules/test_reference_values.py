"""The published chances, by enumerating faces and by seeded simulation of the real rules."""

from fractions import Fraction
from math import sqrt

import pytest

from events.mystery_men.fights import BlowStruck
from events.mystery_men.turn import CrimeThwarted, FocusChecked
from ledger.dice.keyed import KeyedDice
from ledger.games.mystery_men.rules.combat import fight
from ledger.games.mystery_men.rules.phases import muster, patrols
from ledger.games.mystery_men.rules.turn import Turn
from tests.given import foe, given, hero, team
from tests.script import IN_TURN, brawl, patrol, resolve, solo

DUELS = 6_000
PATROLS = 1_500
LONER = ["3/3/3/3"]
TRIO = ["5/3/2/3", "4/3/3/3", "3/3/4/3"]


def chance(succeeds):
    return Fraction(sum(map(succeeds, range(1, 7))), 6)


@pytest.mark.parametrize(("focus", "expected"), [(0, "1/3"), (1, "1/2"), (2, "2/3"), (3, "5/6"), (4, "1")])
def test_the_chance_of_passing_a_focus_check(focus, expected):
    def passes(face):
        state = given(solo("Red", f"3/3/3/{focus}", "publicity", "fame"))
        return FocusChecked("red", "passed") in resolve(state, {"focus/red": face}, {"publicity/red": 1})

    assert chance(passes) == Fraction(expected)


@pytest.mark.parametrize(
    ("lead", "expected"), [(-2, "1/6"), (0, "1/6"), (1, "1/3"), (2, "1/2"), (3, "2/3"), (4, "2/3"), (9, "2/3")]
)
@pytest.mark.parametrize("saver", ["ace", "foe.thug"])
def test_the_chance_of_saving_with_a_lead_in_speed(lead, expected, saver):
    ours, theirs = (3 + lead, 3) if saver == "ace" else (3, 3 + lead)
    state = given(team("Reds", hero("Ace", f"3/{ours}/3/3")), round_limit=1)
    otherwise = {"*/save/*": 1, "*/damage": 1, "*/initiative/*": IN_TURN}

    def saves(face):
        outcomes = brawl(state, ["ace"], [foe("Thug", f"3/{theirs}/3/3")], {f"*/{saver}/save/*": face}, otherwise)
        return any(blow.saved for blow in outcomes.of(BlowStruck))

    assert chance(saves) == Fraction(expected)


def duel_rate(count, **rules):
    turn = Turn(given(team("Reds", hero("BB", "2/5/2/2")), **rules), KeyedDice(b"duels"))
    foes = [foe("AA", "5/2/2/2")]
    return sum(fight(turn, f"duel-{number}", ["bb"], foes).result == "won" for number in range(count)) / count


@pytest.mark.parametrize(
    ("rules", "exact"),
    [({}, 0.539746833), ({"double_strike": "separate"}, 0.532590379), ({"foes_save": False}, 0.619501804)],
)
def test_power_2_speed_5_against_power_5_speed_2(rules, exact):
    # Three standard errors. That cannot tell pooled from separate; the scripted fights do.
    assert duel_rate(DUELS, **rules) == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / DUELS))


def win_rate(count, scores, district):
    members = [hero(f"Hero {number}", each) for number, each in enumerate(scores)]
    state, won = given(team("Reds", *members)), 0
    for number in range(count):
        turn = Turn(state, KeyedDice(f"patrol {number}".encode()))
        turn.units = muster.units_of("reds", [patrol(member.id, district) for member in members])
        patrols.patrol(turn)
        won += CrimeThwarted(district, "reds") in turn.outcomes
    return won / count


@pytest.mark.parametrize(
    ("scores", "district", "rate"),
    [
        (LONER, "airport", 0.87),
        (LONER, "downtown", 0.32),
        (LONER, "shadow-hill", 0),
        (TRIO, "airport", 1),
        (TRIO, "downtown", 1),
        (TRIO, "shadow-hill", 0.80),
    ],
)
def test_win_rates_on_patrol_are_within_3_points(scores, district, rate):
    # A rate near 0 or 1 hardly varies, so it needs fewer fights.
    count = PATROLS if 0 < rate < 1 else PATROLS // 5
    assert win_rate(count, scores, district) == pytest.approx(rate, abs=0.03)
