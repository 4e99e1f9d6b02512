import pytest

from tests.games.spite.table import hp, refused, told


def test_a_side_keeps_its_first_spelling_and_a_new_one_is_announced(game):
    assert told(game.add("Tam", side="the DELVERS", hp=1)) == [
        "Tam joins Delvers, with 1 hit point and a standard weapon"
    ]
    assert told(game.add("Ned", side="Delver", hp=1))[1] == "That makes a new side: Delver"


def test_reinforcements_are_numbered_on_and_roll_with_their_side(game):
    game.add("Goblin", count=1, side="Goblins", hp=2)
    game.add("Tam", side="Delvers", hp=2)
    move = game.round(faces=[1, 1, 5, 1, 1, 2])
    assert [(row.fighter, row.hp) for row in move.table.fighters][2::3] == [("Tam", 2), ("Goblin 3", 1)]


def test_healing_stops_at_full_and_raises_the_fallen(game):
    assert hp(game.hurt("Delvers", hp=5, reason="A trap")) == [2, 0, 5, 5]
    move = game.heal("Delvers", hp=4)
    assert (hp(move), told(move)[-1]) == ([6, 4, 5, 5], "Bram is back up")
    assert hp(game.heal("Wren", "Delvers")) == [7, 4, 5, 5]


def test_new_hit_points_keep_wounds_and_raise_nobody(game):
    game.hurt("Delvers", hp=4, reason="A trap")
    assert hp(game.edit("Wren", hp=9)) == [5, 0, 5, 5]
    assert hp(game.edit("Bram", hp=9)) == [5, 0, 5, 5]
    assert told(game.edit("Wren", hp=2))[-1] == "Wren is down"


def test_a_fighter_may_change_sides(game):
    game.edit("goblin1", side="delvers")
    assert hp(game.round(faces=[1, 1, 2, 1])) == [7, 4, 5, 2]


def test_one_who_was_removed_leaves_nothing_to_a_namesake(game):
    game.act("Bram", "Hides", attack=False)
    game.act("Bram", "Runs", flee=True)
    game.remove("Bram")
    assert game.add("Bram", side="Delvers", hp=3).table.fighters[1].attacks


def test_a_fighter_comes_before_a_side_of_the_same_name(game):
    game.add("Ogre", "Pet", side="Ogre", hp=9)
    assert hp(game.hurt("ogre", hp=1, reason="A trap"))[4:] == [8, 9]


def test_a_fight_needs_two_standing_sides_and_no_other_fight(delve, game):
    game.add("Bat", side="Bats", hp=1)
    with refused(delve, "fight 1 is still on"):
        game.start()
    game.end()
    with refused(delve, "those standing are Delvers, Goblins and Bats"):
        game.start()
    with refused(delve, "both sides are Bats"):
        game.start("bats", "Bats")
    game.hurt("Goblins", hp=5, reason="A trap")
    with refused(delve, "nobody of Goblins is standing"):
        game.start("Bats", "Goblins")
    assert game.start().table.fight.sides == ("Delvers", "Bats")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"names": ["WREN"]}, "already a fighter called Wren"),
        ({"names": ["Tam", "tam"]}, "already a fighter called tam"),
        ({"names": ["Referee"]}, "the referee's name"),
        ({"names": []}, "name from 1 to 500"),
        ({"names": ["x" * 201]}, "limit of 200"),
        ({"names": ["x" * 200], "count": 1}, "limit of 200"),
        ({"side": "x" * 201}, "limit of 200"),
        ({"hp": 0}, "hit points: 0 is less than 1"),
        ({"hp": 1_000_001}, "limit of 1,000,000"),
        ({"armour": 101}, "armour: 101 is past the limit of 100"),
        ({"count": 0}, "count: 0 is less than 1"),
        ({"count": 10**9}, "limit of 500"),
        ({"count": 497}, "limit of 500 fighters"),
        ({"weapon": "11d6"}, "limit of 10 dice"),
        ({"weapon": "d101"}, "limit of 100"),
        ({"weapon": "d1"}, "1 is less than 2"),
        ({"weapon": "sword"}, '"sword" is neither'),
        ({"weapon": "d6+1"}, '"1" is neither'),
        ({"weapon": "d6-1"}, "only added up"),
        ({"weapon": "2d6kh1"}, "only added up"),
    ],
)
def test_fighters_who_are_refused(delve, game, given, cause):
    options = {"names": ["Tam"], "side": "Delvers", "hp": 3, **given}
    with refused(delve, cause):
        game.add(*options.pop("names"), **options)


def test_empty_moves_and_long_text_are_refused(delve, game):
    with refused(delve, "changes nothing"):
        game.edit("Wren")
    with refused(delve, "the action is empty"):
        game.act("Wren", " ")
    with refused(delve, "limit of 20,000"):
        game.act("Wren", "x" * 20_001)


@pytest.mark.parametrize("line", ["heal Wren 2", "spread goblin1 2", "add Rat 2 --side Rats --hp 1"])
def test_a_stray_number_is_not_taken_for_a_name(game, cli, line):
    game.round(faces=[3, 3, 1, 1])
    ran = cli(f"spite {line}")
    assert (ran.status, ran.err.splitlines()[0]) == (1, 'Error: "2" is a number, where a name was expected')


def test_a_fighter_may_still_be_called_by_a_number(game):
    game.add("007", side="Spies", hp=3)
    assert hp(game.hurt("007", hp=1, reason="A trap"))[-1] == 2
