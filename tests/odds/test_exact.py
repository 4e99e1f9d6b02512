import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from events.errors import Refusal
from ledger.dice.keyed import KeyedDice
from ledger.dice.notation import read_formula
from ledger.dice.sources import TypedDice
from ledger.games.mystery_men.commands.odds import Odds
from ledger.games.mystery_men.odds.duel import duel_odds
from ledger.games.mystery_men.rules.combat import fight
from ledger.games.mystery_men.rules.fighters import foe_fighter, hero_fighter
from ledger.games.mystery_men.rules.turn import Turn
from ledger.odds import dice
from ledger.rules.formulas import roll_formula
from tests.campaigns import refusal
from tests.given import foe, given, hero, team


def by_brute_force(expression, sides, most_dice):
    """Every run of faces through the real roller."""
    formula, chances = read_formula(expression), Counter()
    for count in range(1, most_dice + 1):
        for faces in product(range(1, sides + 1), repeat=count):
            try:
                roll = roll_formula(formula, "", "", TypedDice(faces))
            except Refusal:
                continue
            chances[roll.total] += Fraction(len(roll.faces) == count, sides**count)
    return +chances


@pytest.mark.parametrize(
    "expression",
    [
        "3d4+2",
        "4d4kh3",
        "2d4kl1",
        "4d4>=3",
        "3d4kh2>=4",
        "2d4-d4-1",
        "2d4!",
        "2d4!kh2",
        "2d4!kl1",
        "2d4!>=4",
        "3d4!kh1",
        "d4-d4!",
    ],
)
def test_the_odds_of_dice_are_those_of_the_real_roller(expression, monkeypatch):
    monkeypatch.setattr(dice, "DEPTH", 3)
    odds, count = Odds.dice(expression), sum(pool.count for pool in read_formula(expression).pools)
    expected = by_brute_force(expression, 4, count + 3 * ("!" in expression))
    assert {chance.total: chance.probability for chance in odds.totals} == expected
    assert odds.remainder == 1 - sum(expected.values()) == 1 - odds.totals[0].at_least
    assert (odds.depth, odds.remainder > 0) == ((3, True) if "!" in expression else (None, False))


@pytest.mark.parametrize("expression", ["101d2", "d2001", "d200!", "21d6kh3", "2d101kh1"])
def test_exact_odds_have_limits_of_their_own(campaign, expression):
    assert "exact odds have a limit of" in refusal(campaign.odds.dice, expression)


@pytest.mark.parametrize(
    ("rule", "first"),
    [("foes_save=true", "0.539746833"), ("double_strike=separate", "0.532590379"), ("foes_save=false", "0.619501804")],
)
def test_a_duel_gives_the_reference_values(campaign, cli, rule, first):
    campaign.rules.set(rule, reason="A test")
    odds = json.loads(cli("odds duel 2/5 5/2 --format json").out)
    assert (f"{float(Fraction(odds['first'])):.9f}", Fraction(odds["first"]) + Fraction(odds["second"])) == (first, 1)


def test_odds_of_dice_and_numbers_need_no_campaign(cli):
    assert "0.539746833" in cli("odds duel 2/5 5/2").out
    assert "1/216" in cli("odds dice 3d6").out
    assert cli("--ledger other.db odds duel 2/5 5/2").status == 1


def test_a_named_fighter_brings_ratings_and_speciality(campaign):
    assert campaign.odds.duel("Blue Blazes", "Avalancheer").first == campaign.odds.duel("2/5", "5/2").first
    assert campaign.odds.duel("Silver Knight", "Deckhand 1").first > campaign.odds.duel("4/3", "2/2").first
    assert campaign.odds.duel("Silver Knight", "Codfish").first < campaign.odds.duel("4/3", "6/3").first


@pytest.mark.parametrize(
    ("ours", "theirs", "rules"),
    [
        ("3/3", "3/3", {}),
        ("4/2", "3/2", {}),
        ("2/5", "5/2", {"double_strike": "separate"}),
        ("3/0", "1/2", {"foes_save": False}),
        ("3/4", "4/3", {"round_limit": 1}),
        ("3/3", "4/3", {"round_limit": 2}),
    ],
)
def test_a_duel_agrees_with_the_real_combat_code(ours, theirs, rules):
    state, enemy, runs = given(team("Gang", hero("Ann", f"{ours}/1/1")), **rules), foe("Imp", f"{theirs}/1/1"), 4000
    odds = duel_odds(("", hero_fighter(state.mystery_men, "ann")), ("", foe_fighter(enemy)), state.rules.mystery_men)
    turn = Turn(state, KeyedDice(b"duels"))
    results = Counter(fight(turn, f"fight/{run}", ["ann"], [enemy]).result for run in range(runs))
    expected = {"won": odds.first_within_limit, "lost": odds.second_within_limit, "got-away": odds.called_off}
    for result, chance in expected.items():
        assert results[result] / runs == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / runs))
    if "round_limit" not in rules:
        assert odds.first_within_limit == pytest.approx(float(odds.first), abs=1e-9)


def test_equal_fighters_have_even_odds_at_the_highest_rating(campaign):
    assert campaign.odds.duel("100/100", "100/100").first == Fraction(1, 2)
    assert "limit of 100" in refusal(campaign.odds.duel, "101/1", "1/1")
