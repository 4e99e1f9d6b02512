import pytest

from tests.games.spite.table import UNHURT, hp, refused, told


def test_the_loser_takes_the_difference_evenly_less_each_ones_armour(game):
    move = game.round(faces=[1, 1, 3, 3])
    assert told(move) == [
        "Round 1: Delvers 2 (Wren: 1, Bram: 1) against Goblins 6 (Goblin 1: 3, Goblin 2: 3)."
        " That is 4 damage to Delvers",
        "Wren takes 2 damage, less 1 for armour: 6 hit points left",
        "Bram takes 2 damage: 2 hit points left",
    ]
    assert move.next == "spread or shield (Wren), if wanted; then any actions, and round 2."


def test_armour_never_heals(game):
    game.edit("Wren", armour=5)
    assert hp(game.round(faces=[1, 1, 3, 3])) == [7, 2, 5, 5]


def test_the_odd_point_goes_to_the_most_hit_points_and_among_equals_by_id(game):
    assert hp(game.round(faces=[1, 2, 1, 1])) == [7, 4, 4, 5]
    assert hp(game.round(faces=[1, 2, 1, 1])) == [7, 4, 4, 4]


def test_a_losers_highest_face_is_spite_for_its_whole_value_and_ignores_armour(game):
    assert hp(game.round(faces=[3, 4, 4, 1])) == [5, 2, 4, 4]


def test_a_winners_highest_face_counts_only_in_the_total(game):
    assert hp(game.round(faces=[6, 1, 3, 2])) == [7, 4, 4, 4]


def test_on_a_tie_both_sides_deal_spite(game):
    assert hp(game.round(faces=[6, 1, 4, 3])) == [5, 2, 2, 2]


def test_a_tie_with_no_spite_does_nothing(game):
    move = game.round(faces=[2, 2, 2, 2])
    assert (hp(move), move.next) == (UNHURT, "any actions, and round 2.")
    assert told(move)[0].endswith("That is a tie, and no damage")


def test_each_die_of_a_weapon_is_spite_by_its_own_size(game):
    game.edit("Bram", weapon="d8 + Small")
    game.edit("goblin1", weapon="d20")
    assert hp(game.round(faces=[4, 4, 4, 12, 2])) == [7, 3, 3, 3]


@pytest.mark.parametrize(
    ("rule", "faces", "left"),
    [
        ("spite_on_a_tie=false", [6, 1, 4, 3], UNHURT),
        ("spite_ignores_armour=false", [3, 4, 4, 1], [6, 2, 4, 4]),
        ("small_weapon_die=3", [3, 3, 3, 1], [5, 3, 4, 4]),
        ("weapon_die=10", [10, 1, 3, 2], [7, 4, 2, 2]),
    ],
)
def test_house_rules(delve, game, rule, faces, left):
    delve.rules.set(rule, reason="Ours")
    assert hp(game.round(faces=faces)) == left


def test_a_ranged_weapon_has_a_die_of_its_own(delve, game):
    assert game.edit("Bram", weapon="ranged").table.fighters[1].weapon == "d4"
    delve.rules.set("ranged_weapon_die=3", reason="Ours")
    assert [row.weapon for row in game.show().fighters] == ["d6", "d3", "d4", "d4"]


def test_one_who_is_down_neither_rolls_nor_takes_a_share(delve, game):
    assert told(game.hurt("goblin1", hp=99, reason="A trap"))[1:] == [
        "Goblin 1 goes from 5 to 0 hit points",
        "Goblin 1 is down",
    ]
    assert hp(game.round(faces=[2, 2, 1])) == [7, 4, 0, 2]
    with refused(delve, "Goblin 1 is down"):
        game.act("goblin1", "Crawls")


def test_an_action_costs_no_attack_unless_it_says_so_and_then_for_one_round(game):
    game.act("Wren", "Shouts")
    move = game.act("Bram", "Picks the lock", attack=False)
    assert [row.attacks for row in move.table.fighters] == [True, False, True, True]
    assert hp(game.round(faces=[2, 2, 2])) == [7, 3, 5, 5]
    assert hp(game.round(faces=[2, 2, 2, 2])) == [7, 3, 5, 5]


def test_a_round_in_which_nobody_attacks(delve, game):
    for name in ("Wren", "Bram", "goblin1", "goblin2"):
        game.act(name, "Stares", attack=False)
    with refused(delve, "needs 0 faces"):
        game.round(faces=[1])
    assert hp(game.round()) == UNHURT


def test_one_who_flees_is_out_of_this_fight_and_back_for_the_next(delve, game):
    game.act("Bram", "Runs", flee=True)
    assert hp(game.round(faces=[1, 2, 2])) == [5, 4, 5, 5]
    with refused(delve, "Bram has fled"):
        game.round(pairs=[("Bram", "goblin1")])
    game.end()
    assert game.start().table.fighters[1].attacks


def test_each_pair_is_a_roll_of_its_own_with_faces_in_the_order_named(game):
    move = game.round(pairs=[("goblin2", "Wren"), ("Bram", "goblin1")], faces=[4, 5, 1, 3])
    assert hp(move) == [3, 2, 5, 4]


def test_the_unpaired_sit_out(game):
    assert hp(game.round(pairs=[(["Wren", "Bram"], "goblin2")], faces=[2, 2, 1])) == [7, 4, 5, 2]


def test_a_side_in_a_pair_means_the_rest_of_it(game):
    move = game.round(pairs=[("Delvers", "Goblins"), ("Wren", "goblin1")], faces=[3, 1, 2, 2])
    assert hp(move) == [7, 4, 5, 3]


@pytest.mark.parametrize(
    ("pairs", "cause"),
    [
        ([("Wren", "Bram")], "Wren against Bram is not one side against the other"),
        ([(["Wren", "goblin1"], "goblin2")], "is not one side against the other"),
        ([("Wren", "goblin1"), ("Wren", "goblin2")], "Wren is named twice"),
        ([("Wren", "Goblin")], "could mean Goblin 1 or Goblin 2"),
        ([("Wren", "Bat")], "Bat, of Bats, is not in this fight"),
        ([("Wren", [])], "name from 1 to 500"),
        ([(["Wren", "Bram"], "goblin1"), ("Delvers", "goblin2")], "nobody of Delvers is left to pair"),
    ],
)
def test_pairs_that_are_refused(delve, game, pairs, cause):
    game.add("Bat", side="Bats", hp=1)
    with refused(delve, cause):
        game.round(pairs=pairs)


@pytest.mark.parametrize(
    ("faces", "cause"),
    [([1, 1, 1], "needs 4 faces, and got 3"), ([1] * 5, "and got 5"), ([1, 1, 1, 5], "Goblin 2's d4 has no face 5")],
)
def test_wrong_faces_are_refused_with_their_order(delve, game, faces, cause):
    with refused(delve, cause) as caught:
        game.round(faces=faces)
    assert caught.value.hint == "give them in this order: Wren's d6, Bram's d8, Goblin 1's d4, Goblin 2's d4"


def test_the_last_side_standing_wins_and_nothing_follows_the_end(delve, game):
    assert game.round(faces=[5, 7, 1, 1]).next == "spread, if wanted; then end, with only Delvers left standing."
    with refused(delve, "nobody of Goblins is left standing"):
        game.round()
    assert told(game.end())[-1] == "After 1 round, the victory goes to Delvers"
    late = (game.round, game.end, lambda: game.act("Wren", "Cheers"), lambda: game.shield("Wren"))
    for move in (*late, lambda: game.spread({"goblin1": None})):
        with refused(delve, "fight 1 is over"):
            move()


def test_both_sides_can_fall_in_one_roll(game):
    game.hurt("Bram", "Goblins", hp=4, reason="A trap")
    game.hurt("Wren", hp=6, reason="A trap")
    assert game.round(faces=[6, 4, 4]).next.endswith("end, with nobody left standing.")
    assert game.end().table.fight.winner is None


def test_a_fight_can_end_in_a_truce(game):
    assert told(game.end(reason="A bribe")) == ["The referee ends fight 1: A bribe", "After 0 rounds, it is undecided"]


def test_addresses_name_the_issue_the_fight_the_round_and_the_fighter(delve, game):
    game.round(pairs=[("Wren", "goblin1")], faces=[1, 1])
    delve.issue.resolve()
    game.round(pairs=[("Wren", "goblin1")], faces=[1, 1])
    game.end()
    game.start()
    game.round()
    assert [roll.address for roll in delve.rolls(about="Wren")] == [
        "1/spite/fight-1/round-1/wren",
        "2/spite/fight-1/round-2/wren",
        "2/spite/fight-2/round-1/wren",
    ]
