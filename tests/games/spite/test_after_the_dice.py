"""The choices that come once the dice are seen."""

import pytest

from tests.games.spite.table import UNHURT, hp, refused, told

# 6 damage to the Delvers.
ROUT = [1, 1, 4, 4]


def test_the_referees_shares_replace_the_even_ones_and_come_before_armour(game):
    assert hp(game.round(faces=ROUT)) == [5, 1, 5, 5]
    assert hp(game.spread({"Wren": 5, "Bram": 1})) == [3, 3, 5, 5]
    assert told(game.spread({"Bram": None})) == [
        "The referee spreads the damage of round 1: all to Bram",
        "Wren takes nothing instead: 7 hit points left",
        "Bram takes 6 damage instead: 0 hit points left",
        "Bram is down",
    ]
    move = game.spread({"Bram": 2, "Wren": None})
    assert (hp(move), told(move)[-1]) == ([4, 2, 5, 5], "Bram is back up")
    assert move.table.fight.damage[0].shares == {"Wren": 4, "Bram": 2}


def test_names_with_no_number_split_the_rest_as_the_round_would(game):
    evenly = hp(game.round(faces=[3, 2, 1, 1]))
    game.spread({"goblin1": None})
    assert hp(game.spread({"goblin2": None, "goblin1": None})) == evenly == [7, 4, 3, 4]


def test_spite_is_spread_apart_from_the_difference_and_still_ignores_armour(game):
    game.round(faces=[3, 4, 4, 1])
    assert hp(game.spread({"Wren": None})) == [3, 4, 4, 4]
    assert hp(game.spread({"goblin2": 2})) == [3, 4, 5, 3]


@pytest.mark.parametrize(
    ("shares", "cause"),
    [
        ({"Wren": 5}, "the shares come to 5, and there is 6 damage"),
        ({"Wren": 7, "Bram": None}, "the shares come to 7"),
        ({"Wren": -1, "Bram": 7}, "-1 is less than 0"),
        ({"Wren": 1_000_001}, "past the limit"),
        ({"goblin1": None}, "no damage of round 1 can fall on Goblin 1"),
        ({"Wren": 3, "wren": 3}, "each only once"),
        ({}, "at least one"),
    ],
)
def test_spreads_that_are_refused(delve, game, shares, cause):
    game.round(faces=ROUT)
    with refused(delve, cause):
        game.spread(shares)


def test_damage_stays_in_its_own_pair(delve, game):
    game.round(pairs=[("Wren", "goblin1"), ("Bram", "goblin2")], faces=[1, 3, 1, 3])
    with refused(delve, "Wren and Bram do not share the same damage"):
        game.spread({"Wren": 1, "Bram": 1})


def test_a_shield_cancels_only_its_bearers_damage_and_works_once(delve, game):
    game.round(faces=ROUT)
    move = game.shield("Wren")
    assert (hp(move), move.table.fighters[0].shield) == ([7, 1, 5, 5], False)
    with refused(delve, "Wren has no shield"):
        game.shield("Wren")
    assert hp(game.round(faces=[1, 1, 2, 2])) == [7, 0, 5, 5]
    assert hp(game.round(faces=[1, 2, 2])) == [5, 0, 5, 5]
    with refused(delve, "Wren has no shield"):
        game.shield("Wren")


def test_a_shield_cancels_spite(game):
    game.round(faces=[3, 4, 4, 1])
    assert hp(game.shield("Wren")) == [7, 2, 4, 4]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_spread_and_a_shield_may_come_in_either_order(game, order):
    game.round(faces=ROUT)
    moves = (lambda: game.shield("Wren"), lambda: game.spread({"Wren": None}))
    assert [hp(moves[each]()) for each in order][-1] == UNHURT


def test_a_shield_undoes_the_blow_that_would_have_lost_the_fight(game):
    game.hurt("Delvers", hp=5, reason="A trap")
    assert game.round(faces=[1, 4, 4]).next == "shield (Wren), if wanted; then end, with only Goblins left standing."
    move = game.shield("Wren")
    assert (hp(move), move.next) == ([2, 0, 5, 5], "any actions, and round 2.")


def test_a_shield_is_not_wasted_on_what_armour_stopped(delve, game):
    assert "shield" not in game.round(faces=[1, 1, 2, 2]).next
    with refused(delve, "Wren lost no hit points in round 1"):
        game.shield("Wren")


def test_neither_comes_before_the_dice(delve, game):
    for move in (lambda: game.shield("Wren"), lambda: game.spread({"Wren": None})):
        with refused(delve, "no round has been rolled"):
            move()


@pytest.mark.parametrize(
    "later",
    [
        lambda game: game.act("Wren", "Shouts"),
        lambda game: game.round(faces=[2, 2, 2, 2]),
        lambda game: game.heal("Wren", hp=1),
        lambda game: game.hurt("Wren", hp=1, reason="A trap"),
        lambda game: game.edit("Wren", armour=3),
        lambda game: game.remove("Bram"),
    ],
)
def test_a_later_move_lets_the_damage_stand_until_it_is_undone(delve, game, later):
    game.round(faces=ROUT)
    later(game)
    for move in (lambda: game.shield("Wren"), lambda: game.spread({"Wren": None})):
        with refused(delve, "no fresh damage"):
            move()
    delve.undo()
    assert hp(game.shield("Wren")) == [7, 1, 5, 5]
