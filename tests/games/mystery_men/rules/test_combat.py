"""Blows, saves and the end of a fight."""

import pytest

from events.dice import Rolled
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.rulings import BonusRuled
from events.mystery_men.values import Speciality
from tests.given import foe, given, hero, team
from tests.script import IN_TURN, brawl

HITS = {"*/save/*": 1, "*/damage*": 1, "*/initiative/*": IN_TURN}
THUG = "foe.thug"


def duel(ours, theirs, script=None, *events, tags=(), speciality=None, **rules):
    """One round unless the rules say more. Every blow lands, for 1 a die, unless the script says otherwise."""
    state = given(team("Reds", hero("Ace", ours, speciality=speciality)), *events, **{"round_limit": 1} | rules)
    return brawl(state, ["ace"], [foe("Thug", theirs, *tags)], script, HITS)


def blows(outcomes):
    return [(each.attacker, each.damage) for each in outcomes.of(BlowStruck)]


def test_the_example_in_the_games_text_plays_as_written():
    state, avalancheer = given(team("Reds", hero("BB", "2/5/2/2"))), foe("AA", "5/2/2/2")
    script = {
        "f/round-1/foe.aa/save/bb": 5,
        "f/round-1/bb/damage": (3, 4, 3, 4),
        "f/round-1/bb/save/foe.aa": 3,
        "f/round-2/foe.aa/save/bb": 1,
        "f/round-2/bb/damage": (2, 5, 1, 6),
    }
    assert brawl(state, ["bb"], [avalancheer], script) == [
        FightBegan("1/f", ("bb",), (avalancheer,)),
        Rolled("1/f/round-1/foe.aa/save/bb", "foe.aa", "save", (6,), (5,), 5, needs=6),
        Rolled("1/f/round-1/bb/damage", "bb", "damage", (6, 6, 6, 6), (3, 4, 3, 4), 14),
        BlowStruck(1, "bb", "foe.aa", 14, 11, doubled=True),
        Rolled("1/f/round-1/bb/save/foe.aa", "bb", "save", (6,), (3,), 6, (("speed-lead", 3),), needs=6),
        BlowStruck(1, "foe.aa", "bb", 0, 10, saved=True),
        Rolled("1/f/round-2/foe.aa/save/bb", "foe.aa", "save", (6,), (1,), 1, needs=6),
        Rolled("1/f/round-2/bb/damage", "bb", "damage", (6, 6, 6, 6), (2, 5, 1, 6), 14),
        BlowStruck(2, "bb", "foe.aa", 14, 0, doubled=True),
        FightEnded("1/f", "won", 2, ("bb",)),
    ]


@pytest.mark.parametrize(("faces", "result"), [((5, 5, 4), "got-away"), ((5, 5, 5), "lost")])
def test_a_fighter_is_out_at_five_times_power(faces, result):
    outcomes = duel("3/3/3/3", "3/4/3/3", {"*/foe.thug/damage": faces})
    assert outcomes[-1] == FightEnded("1/f", result, 1, ("ace",), ("ace",) if result == "lost" else ())


def test_blows_fall_in_order_of_speed():
    assert blows(duel("2/3/3/3", "3/4/3/3")) == [(THUG, 3), ("ace", 2)]
    assert blows(duel("2/4/3/3", "3/3/3/3")) == [("ace", 2), (THUG, 3)]


def test_equals_in_speed_roll_off_once_for_the_whole_fight():
    outcomes = duel("2/3/3/3", "3/3/3/3", {"f/initiative/ace": 1, "f/initiative/foe.thug": 2}, round_limit=2)
    assert blows(outcomes) == [(THUG, 3), ("ace", 2)] * 2


@pytest.mark.parametrize(
    ("ours", "theirs", "dice"), [(4, 2, 4), (9, 2, 4), (5, 3, 2), (2, 1, 4), (2, 0, 4), (1, 0, 2), (0, 0, 2)]
)
def test_twice_the_targets_speed_counted_as_at_least_1_doubles_the_dice(ours, theirs, dice):
    assert blows(duel(f"2/{ours}/3/3", f"3/{theirs}/3/3")) == [("ace", dice), (THUG, 3)]


def test_a_foe_doubles_too():
    assert blows(duel("3/2/3/3", "2/4/3/3")) == [(THUG, 4), ("ace", 3)]


def test_under_separate_each_of_two_blows_has_its_own_save_before_the_reply():
    script = {"*/foe.thug/save/ace": 6, "*/foe.thug/save/ace/2": 1, "f/round-1/ace/damage/2": (2, 3)}
    assert duel("2/4/3/3", "3/2/3/3", script, double_strike="separate").of(BlowStruck) == [
        BlowStruck(1, "ace", THUG, 0, 15, saved=True, doubled=True),
        BlowStruck(1, "ace", THUG, 5, 10, doubled=True),
        BlowStruck(1, THUG, "ace", 3, 7),
    ]


def test_under_separate_no_second_blow_falls_on_a_beaten_foe():
    assert blows(duel("2/4/3/3", "1/2/3/3", {"*/ace/damage": 6}, double_strike="separate")) == [("ace", 12)]


def test_when_foes_do_not_save_heroes_still_do():
    assert duel("2/4/3/3", "3/3/3/3", foes_save=False).rolls("save") == [("ace", {"speed-lead": 1}, 2)]


@pytest.mark.parametrize(("bonus", "faces"), [(1, [5, 6]), (9, [3, 4, 5, 6]), (-1, [])])
def test_a_ruled_bonus_moves_the_save_but_a_natural_1_or_2_still_fails(bonus, faces):
    ruled = BonusRuled("ace", "save", bonus, "an umbrella", issue=1)
    saved = [
        face for face in range(1, 7) if (THUG, 0) in blows(duel("3/3/3/3", "3/3/3/3", {"*/ace/save/*": face}, ruled))
    ]
    assert saved == faces


@pytest.mark.parametrize(("bonus", "damage"), [(2, 5), (-9, 0)])
def test_a_ruled_bonus_moves_damage_but_a_blow_never_heals(bonus, damage):
    outcomes = duel("3/4/3/3", "3/3/3/3", None, BonusRuled("ace", "damage", bonus, "a hammer", issue=1))
    assert outcomes.of(BlowStruck)[0] == BlowStruck(1, "ace", THUG, damage, 15 - damage)


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize(("tags", "ours", "theirs"), [((), 0, 0), (("Cold",), 1, 0), (("magic", "flying"), 0, 1)])
def test_a_speciality_and_its_vulnerability_add_their_degree_to_a_blow(degree, tags, ours, theirs):
    outcomes = duel("3/4/3/3", "3/3/3/3", tags=tags, speciality=Speciality("cold", "magic", degree))
    assert blows(outcomes) == [("ace", 3 + degree * ours), (THUG, 3 + degree * theirs)]


@pytest.mark.parametrize(("strike", "damage"), [("pooled", [8]), ("separate", [5, 5])])
def test_a_speciality_counts_once_for_each_blow(strike, damage):
    speciality = Speciality("cold", "magic", 2)
    outcomes = duel("3/6/3/3", "3/3/3/3", tags=("cold",), speciality=speciality, double_strike=strike)
    assert blows(outcomes) == [*(("ace", each) for each in damage), (THUG, 3)]


def test_a_speciality_works_against_a_rival_heros_tags():
    state = given(
        team("Reds", hero("Ace", "3/4/3/3", speciality=Speciality("cold", "magic", 2))),
        team("Blues", hero("Bee", tags=("cold",))),
        round_limit=1,
    )
    assert blows(brawl(state, ["ace"], [], None, HITS, rivals=["bee"])) == [("ace", 5), ("bee", 3)]


@pytest.mark.parametrize(("rules", "rounds"), [({}, 50), ({"round_limit": 3}, 3)])
def test_at_the_round_limit_the_foes_get_away(rules, rounds):
    outcomes = brawl(given(team("Reds", hero("Ace")), **rules), ["ace"], [foe("Thug", "3/2/3/3")], {"*/save/*": 6})
    assert len(outcomes.of(BlowStruck)) == 2 * rounds
    assert outcomes[-1] == FightEnded("1/f", "got-away", rounds, ("ace",))


def test_a_knockout_in_the_last_round_is_a_win():
    assert duel("3/4/3/3", "3/3/3/3", {"*/ace/damage": 5})[-1] == FightEnded("1/f", "won", 1, ("ace",))
