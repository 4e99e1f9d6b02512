import random

import pytest

from events.dice import Rolled
from projections.chance import ways_to_total
from projections.luck import luck
from tests.given import given, hero, team

STATE = given(team("Gang", *(hero(f"H{number}") for number in range(20))))


def roll(by, *faces, purpose="focus", **more):
    return Rolled("1/x", by, purpose, (6,) * len(faces), faces, sum(faces), **more)


def row(rolls, name="H0"):
    return next(each for each in luck(STATE, rolls) if each.hero == name)


def test_dice_add_up_as_enumeration_says():
    totals = [a + b + c for a in range(1, 7) for b in range(1, 5) for c in range(1, 3)]
    assert ways_to_total([6, 4, 2]) == {total: totals.count(total) for total in sorted(set(totals))}


def test_three_ones_are_exactly_as_rare_as_they_are():
    found = row([roll("h0", 1, 1), roll("h0", 1)])
    assert (found.rolls, found.dice, found.expected, found.actual) == (2, 3, 10.5, 3)
    assert (found.chance, found.verdict) == (pytest.approx(2 / 216, abs=1e-5), "unlucky")


def test_the_same_run_is_ordinary_among_twenty_heroes():
    found = row([roll("h0", 1, 1, 1), *(roll(f"h{number}", 3) for number in range(1, 20))])
    assert (found.chance_for_any, found.verdict) == (pytest.approx(1 - (107 / 108) ** 20, abs=1e-3), "ordinary")


def test_a_team_has_its_heroes_rolls_and_its_own():
    assert row([roll("h0", 6), roll("h1", 5), roll("gang", 4), roll("foe.imp", 1)], None).actual == 15


def test_choices_and_forced_dice_do_not_count_and_low_wins_counts_upside_down():
    rolls = [roll("h0", 6, purpose="target"), roll("h0", 6, source="forced"), roll("h0", 1, low_wins=True)]
    assert (row(rolls).rolls, row(rolls).actual) == (1, 6)


def test_the_curve_takes_over_from_exact_chances_without_a_jump():
    exact, curve = (row([roll("h0", *[3] * 34, *[3, 4] * pairs)]).chance for pairs in (33, 34))
    assert curve == pytest.approx(exact, abs=0.01)


def test_fair_dice_rarely_accuse_anyone_and_loaded_ones_do():
    chance = random.Random(1)

    def verdicts(faces):
        rolls = [roll(f"h{n}", *chance.choices(range(1, 7) if n else faces, k=150)) for n in range(20)]
        return [each.verdict for each in luck(STATE, rolls) if each.hero]

    assert sum(set(verdicts(range(1, 7))) != {"ordinary"} for _ in range(200)) <= 18
    assert verdicts(range(1, 5))[0] == "very unlucky"
