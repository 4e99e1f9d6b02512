"""Pages, levels, training and the modifier to hit."""

import tomllib

import pytest

from events.codec import from_plain
from events.in_force import Rules
from ledger.files.blanks import rules_template
from tests.campaigns import refusal
from tests.games.in_force.table import GIFTS, edited, said, score, sheet, sheet_file

PLENTY = "{ basic = 9, improvement = 9, mastery = 9, size = 9 }"


def trainee(game, more=GIFTS, **keys):
    game.add(sheet_file("Cy", more, training=PLENTY, **keys))


def test_the_default_rules_are_the_templates():
    assert from_plain(tomllib.loads(rules_template("in_force")), Rules) == Rules()


def test_level_n_takes_10_n_times_n_less_1_pages_up_to_level_10(game):
    for level in range(2, 11):
        game.credit("Ann", pages=10 * level * (level - 1) - 1 - sheet(game).pages)
        assert sheet(game).level == level - 1
        assert said(game.credit("Ann", 1), "level-changed") == [f"Ann reaches level {level}"]
    game.credit("Ann", 5_000)
    assert (sheet(game).level, sheet(game).next_level_at, set(sheet(game).training.values())) == (10, None, {9})


def test_one_command_credits_all_who_were_in_a_scene_and_may_bring_several_levels(game):
    game.add(sheet_file("Cy"))
    move = game.credit(["Ann", "Cy"], 60, scene="The siege")
    assert [(c.pages, c.level, c.training["size"]) for c in move.table.characters] == [
        (60, 3, 2),
        (0, 1, 0),
        (60, 3, 2),
    ]
    assert move.next == "Ann and Cy have training to take."


def test_a_bad_credit_gives_nobody_anything(game):
    assert "Ann is named twice" in refusal(game.credit, ["Ann", "Bob", "ann"], 3)
    assert "did you mean Bob?" in refusal(game.credit, ["Ann", "Bobb"], 3)
    assert "nobody is named" in refusal(game.credit, [], 3)
    assert "0 is less than 1" in refusal(game.credit, "Ann", 0)
    game.credit("Bob", 1_000_000)
    assert "limit of 1,000,000 pages" in refusal(game.credit, ["Ann", "Bob"], 1)


def test_a_new_table_of_levels_counts_from_the_next_credit_and_takes_no_level_away(comic, game):
    game.credit("Ann", 60)
    comic.rules.set("level_pages=[1, 100, 200]", reason="Ours")
    assert [each.level for each in game.credit(["Ann", "Bob"], 1).table.characters] == [3, 2]
    assert "more pages than the one before" in refusal(comic.rules.set, "level_pages=[5, 5]", reason="Ours")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"basic": "strength"}, {"basic": "charisma"}),
        ({"characteristic": "agility"}, {"interest": "Chess"}),
        ({"interest": "Chess"}, {"knowledge": "Baking"}),
        ({"knowledge": "Baking"}, {"characteristic": "agility"}),
        ({"stunt": "Bubble Wrap"}, {"invention": "Soap Gun"}),
        ({"invention": "Soap Gun"}, {"stunt": "Bubble Wrap"}),
        ({"size": "up"}, {"size": "up"}),
    ],
)
def test_each_level_after_the_first_offers_each_kind_once(game, first, second):
    assert "the next is 20 pages away" in refusal(game.train, "Ann", **first)
    game.credit("Ann", 20)
    game.train("Ann", **first)
    assert sorted(sheet(game).training.values()) == [0, 1, 1, 1]
    assert "the next is 40 pages away" in refusal(game.train, "Ann", **second)
    game.credit("Ann", 40)
    game.train("Ann", **second)
    assert sorted(sheet(game).training.values()) == [0, 2, 2, 2]


def test_several_choices_are_taken_in_order_and_all_or_none(game):
    game.credit("Ann", 60)
    assert "has no +1 or Interest" in refusal(game.train, "Ann", basic="str", characteristic=["str"] * 3)
    move = game.train("Ann", characteristic=["str", "str"], basic=["str", "cha"], stunt="wrap")
    assert (score(game, "strength"), score(game, "charisma"), move.next) == (14, 12, "")
    assert "no training is chosen" in refusal(game.train, "Ann")
    assert "--expertise goes with one --interest" in refusal(game.train, "Ann", size="up", expertise="magical")


def test_only_a_characteristic_below_12_and_no_weakness_is_raised_to_12(game):
    trainee(game, strength=11, weaknesses=["charisma"])
    assert "Endurance 12, which is not below 12" in refusal(game.train, "Cy", basic="endurance")
    assert "a Weakness lowers the Charisma" in refusal(game.train, "Cy", basic="charisma")
    game.train("Cy", basic="strength", characteristic="charisma")
    assert (score(game, "strength", "Cy"), score(game, "charisma", "Cy")) == (12, 9)


@pytest.mark.parametrize(
    ("heightened", "cap", "why"),
    [
        ("{}", 18, "caps it at 18 unless it is Heightened"),
        ('{ agility = "B" }', 18, "caps it at 18"),
        ('{ strength = "A" }', 28, "caps it at 28 with Heightened A"),
        ('{ strength = "B" }', 100, "at the limit of 100"),
    ],
)
def test_a_characteristic_is_raised_by_1_up_to_its_cap(game, heightened, cap, why):
    trainee(game, strength=cap - 1, heightened=heightened)
    game.train("Cy", characteristic="strength")
    assert score(game, "strength", "Cy") == cap
    assert why in refusal(game.train, "Cy", characteristic="strength")


def test_knowledge_stops_at_5_and_an_interest_starts_at_1(comic, game):
    def bonuses():
        return [each.bonus for each in sheet(game, "Cy").knowledge]

    trainee(game)
    game.train("Cy", knowledge=["xeno", "baking"], interest="The Opera")
    assert bonuses() == [5, 3, 1]
    assert "at the cap of +5" in refusal(game.train, "Cy", knowledge="xeno")
    assert "already has the Knowledge Area The Opera" in refusal(game.train, "Cy", interest="opera")
    comic.rules.set("knowledge_bonuses={ career = 5, hobby = 3 }", reason="Ours")
    assert bonuses() == [5, 4, 1]


def test_a_stunt_becomes_permanent_only_once_it_has_been_pulled_off(game):
    trainee(game)
    game.stunt("Cy", "Bubbles", "Lens", faces=[20])
    assert 'no used stunt of Cy is called "Lens"' in refusal(game.train, "Cy", stunt="Lens")
    assert "permanent already" in refusal(game.train, "Cy", stunt="Raft")
    game.stunt("Cy", "Bubbles", "Lens", faces=[1])
    game.train("Cy", stunt="Lens")
    assert [event.kind for event in game.stunt("Cy", "Bubbles", "Lens").events if "stunt" not in event.kind] == [
        "in-force-vitality-changed"
    ]


def test_a_stunt_that_two_powers_share_needs_its_power_named(game):
    trainee(game, GIFTS + '[[powers]]\nname = "Foam"\ncharacteristic = "end"\nused_stunts = "Bubble Wrap"')
    assert "say which, with --power" in refusal(game.train, "Cy", stunt="Bubble Wrap")
    game.train("Cy", stunt="Bubble Wrap", power="Foam")
    assert [power.stunts for power in sheet(game, "Cy").powers] == [["Raft"], ["Bubble Wrap"]]


def test_an_invention_takes_an_expertise_and_can_be_given_away(game):
    trainee(game, "")
    assert "no Knowledge Area whose expertise is scientific" in refusal(game.train, "Cy", invention="Wand")
    game.train("Cy", interest="Runes", expertise="Magical", invention="Wand")
    assert "already has the invention Wand" in refusal(game.train, "Cy", invention="wand")
    assert "already has the invention Wand" in refusal(game.give, "Cy", "Wand", "Cy")
    assert [each.inventions for each in game.give("Cy", "wand", "Bob").table.characters] == [[], ["Wand"], []]
    assert "no invention of Cy" in refusal(game.give, "Cy", "Wand", "Ann")
    assert [game.sheet(n).chronicle[-1].summary for n in ("Bob", "Cy")] == ["Cy gives the invention Wand to Bob"] * 2


def test_size_stays_from_2_to_5(game):
    trainee(game)
    game.train("Cy", size=["up", "up"])
    assert "would be Size 6" in refusal(game.train, "Cy", size="up")
    game.train("Cy", size=["down"] * 3)
    assert "would be Size 1" in refusal(game.train, "Cy", size="down")


def test_a_sheet_has_a_limit_of_inventions_and_of_knowledge_areas(game):
    areas = "".join(f'[[knowledge]]\nname = "A{n}"\ntype = "hobby"\nexpertise = "magical"\n' for n in range(100))
    trainee(game, areas, inventions=[f"Gadget {n}" for n in range(100)])
    game.edit("Bob", edited(game, "Bob", "inventions = []", 'inventions = "Wand"'), reason="Found")
    assert "limit of 100 Knowledge Areas" in refusal(game.train, "Cy", interest="Chess")
    assert "limit of 100 inventions" in refusal(game.train, "Cy", invention="Wand")
    assert "limit of 100 inventions" in refusal(game.give, "Bob", "Wand", "Cy")


def test_the_modifier_to_hit_is_the_attackers_level_less_the_defenders(game):
    game.add(sheet_file("7", level=2))
    game.credit("Ann", 120)
    pairs = [("Ann", "Bob"), ("Bob", "Ann"), ("Ann", "4"), (9, "Ann"), ("7", "Bob"), (7, "Bob")]
    assert [game.to_hit(*pair).modifier for pair in pairs] == [3, -3, 0, 5, 1, 6]
    assert "11 is past the limit of 10" in refusal(game.to_hit, "Ann", "11")
