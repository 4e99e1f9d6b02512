"""Reading a sheet's file, and correcting a sheet."""

import pytest
from msgspec.structs import replace

from events.errors import Refusal
from events.in_force.sheets import CharacterAdded
from ledger.dice.sources import TypedDice
from ledger.files.blanks import blank
from ledger.rules.decide import decide
from projections.in_force.state import Cast
from tests.campaigns import refusal, text
from tests.games.in_force.table import GIFTS, edited, said, score, sheet, sheet_file, sheet_text
from tests.internals import state_of


def test_the_template_is_a_character(game):
    game.add(text(blank("in-force")))
    kelp = sheet(game, "Kelp")
    assert (kelp.player, kelp.level, kelp.vitality, kelp.size, kelp.inventions) == ("Sam", 1, 40, 3, ["Dry Suit"])
    assert [(s.score, s.weakness, s.heightened) for s in kelp.characteristics.values()] == [
        (19, False, "A"), (15, False, None), (9, False, None), (13, False, None), (8, True, None),
    ]  # fmt: skip
    assert [(a.type, a.bonus, a.expertise) for a in kelp.knowledge] == [("career", 4, "scientific"), ("hobby", 3, None)]
    assert [(p.vitality, p.stunts, p.used_stunts) for p in kelp.powers] == [(3, ["Rope Bridge"], ["Safety Net"])]


def test_a_sheet_as_people_type_it_reads_the_same(game):
    game.add(text(blank("in-force")))
    messy = blank("in-force").replace("strength =", "Strength=").replace("used_stunts", "Used-Stunts")
    for old, new in (('"career"', '"Profession"'), ('"A"', '"a"'), ('["charisma"]', '"CHA"'), ("= 40", '= " 40"')):
        messy = messy.replace(old, new)
    messy = "\ufeff\n" + messy.replace("\n", "\r\n")
    assert "changes nothing" in refusal(game.edit, "Kelp", text(messy), reason="Same")


@pytest.mark.parametrize("keys", [{"level": 4}, {"pages": 120}, {"level": 4, "pages": 120}])
def test_a_character_may_arrive_at_a_level_and_has_had_its_training(game, keys):
    game.add(sheet_file("Cy", **keys))
    cy = sheet(game, "Cy")
    assert (cy.level, cy.pages, sum(cy.training.values())) == (4, 120, 0)


@pytest.mark.parametrize(
    ("more", "keys", "message"),
    [
        ("", {"strength": 101}, "line 2: strength: 101 is past the limit of 100"),
        ("", {"size": 0}, "size: 0 is less than 1"),
        ("", {"vitality": 1_000_001}, "past the limit of 1,000,000"),
        ("", {"level": 11}, "level: 11 is past the limit of 10"),
        ("", {"level": 2, "pages": 60}, "with 60 pages the level is 3, not 2"),
        ("", {"weaknesses": ["luck"]}, 'no characteristic is called "luck"'),
        ("", {"heightened": '{ strenght = "A" }'}, "did you mean strength?"),
        ("", {"heightened": '{ strength = "Z" }'}, "choose from A or B"),
        ("", {"training": "{ size = 1001 }"}, "past the limit of 1,000"),
        ("", {"inventions": ["The Wand", "wand"]}, '"wand" is listed twice'),
        ("", {"inventions": [f"G{n}" for n in range(101)]}, "inventions is past the limit of 100"),
        ('[[powers]]\nname = "P"\n' * 101, {}, "powers is past the limit of 100"),
        ('[[powers]]\nname = "P"', {}, "characteristic is missing"),
        (GIFTS.replace('"hobby"', '"hobby"\nbonus = 6'), {}, "bonus: 6 is past the limit of 5"),
        (GIFTS.replace("Bubble Wrap", "raft"), {}, '"raft" is listed twice'),
        (GIFTS.replace("Baking", "Xenobiology"), {}, '"Xenobiology" is listed twice'),
    ],
    ids=range(16),
)
def test_a_faulty_sheet_is_refused_with_its_cause(game, more, keys, message):
    assert message in refusal(game.add, sheet_file("Di"), sheet_file("Cy", more, **keys))


def test_the_faults_of_every_file_are_listed_together(game):
    assert refusal(game.add, sheet_file("Cy", size=0, agility=-1), sheet_file("Di", luck=3)).startswith("3 faults")


def test_a_name_is_one_persons(comic, game):
    assert "Ann already has a sheet" in refusal(game.add, sheet_file("the ANN"))
    assert "the referee's name" in refusal(game.add, sheet_file("Narrator"))
    assert "someone else" in refusal(game.edit, "Bob", edited(game, "Bob", '"Bob"', '"Ann"'), reason="Why")
    comic.story_points.add("Bob")
    game.edit("Bob", edited(game, "Bob", '"Bob"', '"Rob"'), reason="Why")
    assert "someone else" in refusal(game.add, sheet_file("Rob"))


def test_a_campaign_has_a_limit_of_characters(game, monkeypatch):
    monkeypatch.setattr("events.limits.PEOPLE_IN_A_GAME", 3)
    game.add(sheet_file("Cy"))
    assert "at the limit of 3 characters" in refusal(game.add, sheet_file("Di"))


def test_a_printed_sheet_reads_back_as_it_stands(comic, game):
    game.credit("Ann", 120)
    game.train("Ann", knowledge=["xeno", "baking"], interest='"Odd" \\ Café', stunt="wrap", invention="Wand", size="up")
    game.stunt("Ann", "Bubbles", "Lens", faces=[1])
    assert "changes nothing" in refusal(game.edit, "Ann", edited(game, "Ann"), reason="Same")
    comic.rules.set("knowledge_bonuses.career=5", reason="Ours")
    assert "changes nothing" in refusal(game.edit, "Ann", edited(game, "Ann"), reason="Same")


def test_a_correction_says_what_it_changes_and_what_was_spent_stays_spent(game):
    game.push("Ann", "Bubbles")
    swaps = ("agility = 15", "agility = 25", "vitality = 40", "vitality = 30", "Baking", "Boxing", '"Ann"', '"Zed"')
    assert said(game.edit("Ann", edited(game, "Ann", *swaps), reason="Misread"), "sheet-corrected") == [
        "The sheet of Ann is corrected (Misread): name from Ann to Zed; Agility from 15 to 25; full Vitality from 40"
        " to 30; Knowledge Area Baking removed; Knowledge Area Boxing (Hobby) added"
    ]
    assert (score(game, "agility", "Zed"), sheet(game, "Zed").vitality) == (25, 22)
    assert sheet(game, "Ann").character == "Zed"


def test_the_first_file_serves_until_play_changes_the_sheet(game):
    for strength in (11, 9):
        game.edit("Bob", sheet_file("Bob", strength=strength), reason="Misread")
    printed = edited(game, "Bob", "size = 3", "size = 4")
    game.credit("Bob", 1)
    for stale in (text(sheet_text("Bob")), printed):
        assert "play has changed the sheet of Bob" in refusal(game.edit, "Bob", stale, reason="Late")


def test_correcting_pages_moves_the_level_and_no_training_is_had_twice(comic, game):
    game.credit("Ann", 60)
    game.train("Ann", size="up")
    move = game.edit("Ann", edited(game, "Ann", "pages = 60", "pages = 6"), reason="A slip")
    assert said(move, "level-changed") == ["Ann goes back to level 1"]
    game.credit("Ann", 14)
    assert sheet(game).training == {"basic": 1, "improvement": 1, "mastery": 1, "size": 0}
    assert [(row.change, row.balance) for row in comic.explain("Ann", "pages")] == [(60, 60), (-54, 6), (14, 20)]


def test_a_correction_never_takes_vitality_below_0(game):
    game.drain("Ann", 35, reason="Flu")
    game.edit("Ann", edited(game, "Ann", "vitality = 40", "vitality = 30"), reason="Misread")
    assert sheet(game).vitality == 0


@pytest.mark.parametrize(
    ("id", "training", "cause"),
    [
        ("referee", {}, "no character can have the id"),
        ("cy/save", {}, "no character can have the id"),
        ("cy", {"size": 1001}, "the limit"),
    ],
)
def test_the_rules_check_a_sheet_that_came_from_no_file(comic, id, training, cause):
    state = state_of(comic)
    forged = replace(state.of(Cast).characters["bob"].sheet, name="Cy", training=training)
    with pytest.raises(Refusal, match=cause):
        decide(state, CharacterAdded(id, forged, issue=1), TypedDice([]))


def test_a_retired_character_keeps_the_sheet_and_is_out_of_play_until_restored(game):
    game.drain("Ann", 5, reason="Flu")
    game.drain("Bob", 5, reason="Flu")
    game.retire("Ann")
    game.rest()
    assert [(each.retired, each.vitality) for each in game.show().characters] == [(True, 35), (False, 40)]
    for action, *more in ((game.credit, 5), (game.use, "Bubbles"), (game.retire,)):
        assert "Ann has retired" in refusal(action, "Ann", *more)
    assert "Bob has not retired" in refusal(game.restore, "Bob")
    game.restore("Ann")
    game.credit("Ann", 5)
    assert (sheet(game).retired, sheet(game).pages) == (False, 5)
