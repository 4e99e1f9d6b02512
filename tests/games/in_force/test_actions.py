"""Saves, powers and Vitality."""

from fractions import Fraction

import pytest

from events.base import Draw
from events.errors import Refusal
from events.in_force import actions
from ledger.dice.sources import TypedDice
from ledger.rules.decide import decide
from tests.campaigns import refusal
from tests.games.in_force.table import GIFTS, edited, said, sheet, sheet_file
from tests.internals import state_of

DRAW = {"issue": 1, "draw": Draw(bytes(32))}


def outcomes_by_face(comic, decision):
    state = state_of(comic)
    return [decide(state, decision, TypedDice([face])) for face in range(1, 21)]


def chance(comic, decision, succeeded):
    return Fraction(sum(any(map(succeeded, each)) for each in outcomes_by_face(comic, decision)), 20)


@pytest.mark.parametrize(("difficulty", "needs"), [("standard", 17), ("challenging", 12), ("hard", 7)])
def test_intelligence_13_with_a_career_saves_on_17_12_and_7(game, difficulty, needs):
    made, failed = (game.save("Ann", "int", difficulty, using="xenobiology", faces=[f]) for f in (needs, needs + 1))
    what, helped = f"a {difficulty.title()} Intelligence save", "with +4 from Xeno-biology"
    assert said(made, "save-rolled") == [f"Ann makes {what}: rolled {needs}, needing {needs} or less, {helped}"]
    assert said(failed, "save-rolled") == [f"Ann fails {what}: rolled {needs + 1}, needing {needs} or less, {helped}"]


@pytest.mark.parametrize(
    ("score", "area", "twentieths"),
    [
        (13, None, (13, 8, 3)),
        (13, "xeno-biology", (17, 12, 7)),
        (13, "baking", (15, 10, 5)),
        (12, None, (12, 7, 2)),
        (11, None, (11, 7, 2)),
        (14, None, (14, 8, 3)),
        (2, None, (2, 1, 0)),
        (35, None, (20, 20, 7)),
    ],
)
def test_the_chance_of_each_save_over_every_face(comic, game, score, area, twentieths):
    game.add(sheet_file("Cy", GIFTS, intelligence=score))
    saves = (actions.SaveCalled("cy", 1, "intelligence", each, area, **DRAW) for each in actions.DIFFICULTIES)
    passed = [chance(comic, save, lambda e: isinstance(e, actions.SaveRolled) and e.passed) for save in saves]
    assert passed == [Fraction(each, 20) for each in twentieths]


@pytest.mark.parametrize(
    ("effort", "situation", "twentieths"),
    [
        *(("normal", each, 20) for each in ("calm", "pressure", "combat")),
        ("push", "calm", 20),
        ("push", "pressure", 20),
        ("push", "combat", 9),
        ("full", "calm", 20),
        ("full", "pressure", 9),
        ("full", "combat", 3),
    ],
)
def test_the_chance_of_a_push_with_agility_15(comic, effort, situation, twentieths):
    push = actions.PowerCalled("ann", 1, "bubbles", effort, situation, **DRAW)
    assert chance(comic, push, lambda e: isinstance(e, actions.PowerUsed) and e.worked) == Fraction(twentieths, 20)


@pytest.mark.parametrize(("stunt", "twentieths"), [("lens", 15), ("bubble-wrap", 15), ("raft", 20)])
def test_a_stunt_takes_a_standard_save_until_it_is_permanent(comic, stunt, twentieths):
    tried = actions.StuntCalled("ann", 1, "bubbles", stunt, stunt, **DRAW)
    worked = chance(comic, tried, lambda e: isinstance(e, actions.StuntTried) and e.result != "failed")
    assert worked == Fraction(twentieths, 20)


@pytest.mark.parametrize(("normal", "pushed", "full"), [(0, 5, 10), (2, 5, 10), (3, 6, 10), (4, 8, 12)])
def test_a_push_costs_twice_and_at_least_5_and_full_power_thrice_and_at_least_10(game, normal, pushed, full):
    game.add(sheet_file("Cy", GIFTS.replace("vitality = 4", f"vitality = {normal}")))
    moves = game.use("Cy", "bubbles"), game.push("Cy", "bubbles"), game.push("Cy", "bubbles", full=True)
    left = [move.table.characters[2].vitality for move in moves]
    assert left == [40 - normal, 40 - normal - pushed, 40 - normal - pushed - full]


def test_the_flags_choose_the_save_and_combat_outranks_pressure(game):
    def save(**flags):
        game.rest()
        return said(game.push("Ann", "Bubbles", faces=[4], **flags), "save-rolled")[0].partition(" Agility")[0]

    assert save(combat=True) == save(full=True, pressure=True) == "Ann makes a Challenging"
    assert save(full=True, combat=True) == save(full=True, combat=True, pressure=True) == "Ann fails a Hard"


@pytest.mark.parametrize(("rule", "left"), [("true", 28), ("false", 40)])
def test_a_failure_is_paid_for_unless_the_house_says_not(comic, game, rule, left):
    comic.rules.set(f"failure_costs_vitality={rule}", reason="Ours")
    failed = game.push("Ann", "Bubbles", combat=True, faces=[10])
    game.stunt("Ann", "Bubbles", "Lens", faces=[16])
    assert said(failed, "power-used") == ["Ann fails to push Bubbles (x5) in combat"]
    assert sheet(game).vitality == left


def test_a_power_that_cannot_be_paid_for_is_refused_and_the_last_point_can_be_spent(game):
    game.drain("Ann", 32, reason="Flu")
    assert "takes 12 Vitality, and Ann has 8" in refusal(game.push, "Ann", "Bubbles", full=True)
    game.push("Ann", "Bubbles")
    assert "takes 4 Vitality, and Ann has 0" in refusal(game.stunt, "Ann", "Bubbles", "Raft")


def test_only_a_stunt_that_works_goes_on_the_sheet(game):
    results = [said(game.stunt("Ann", "Bubbles", "Lens", faces=[face]), "stunt-tried")[0] for face in (16, 15, 1)]
    game.stunt("Ann", "Bubbles", "Trampoline", faces=[20])
    assert results == [
        'Ann fails the stunt "Lens" (Bubbles)',
        'Ann pulls off a new stunt, "Lens" (Bubbles)',
        'Ann pulls off the stunt "Lens" (Bubbles)',
    ]
    assert sheet(game).powers[0].used_stunts == ["Bubble Wrap", "Lens"]


def test_a_misspelt_stunt_is_not_taken_for_a_new_one(game):
    assert 'did you mean "Bubble Wrap"? If not, add --new' in refusal(game.stunt, "Ann", "Bubbles", "Buble Wrap")
    game.stunt("Ann", "Bubbles", "wrap", faces=[1])
    game.stunt("Ann", "Bubbles", "Bubble Trap", new=True, faces=[1])
    assert sheet(game).powers[0].used_stunts == ["Bubble Wrap", "Bubble Trap"]


def test_typed_dice_must_be_one_d20_that_is_needed(game):
    assert "a d20 has no face 21" in refusal(game.save, "Ann", "str", faces=[21])
    assert "needs 1 face, and got 2" in refusal(game.save, "Ann", "str", faces=[1, 2])
    assert "or say --combat" in refusal(game.push, "Ann", "Bubbles", faces=[3])
    assert "needs no save" in refusal(game.stunt, "Ann", "Bubbles", "Raft", faces=[3])


def test_what_is_not_on_the_sheet_is_refused(game):
    assert "did you mean intelligence?" in refusal(game.save, "Ann", "inteligence")
    assert "choose from standard or challenging or hard" in refusal(game.save, "Ann", "int", "easy")
    assert "no Knowledge Area of Bob" in refusal(game.save, "Bob", "int", using="Baking")
    assert "did you mean Bubbles?" in refusal(game.push, "Ann", "Bubles")
    assert 'no character is called "Zed"' in refusal(game.use, "Zed", "Bubbles")
    assert "limit of 500 characters" in refusal(game.save, "Ann", "int", purpose="x" * 501)


def test_each_characters_rolls_of_each_kind_are_numbered_apart_and_afresh_each_issue(comic, game):
    for name in ("Ann", "Bob", "Ann"):
        game.save(name, "str")
    game.stunt("Ann", "Bubbles", "Lens")
    comic.issue.resolve()
    game.save("Ann", "str")
    addresses = [roll.address.replace("/in-force", "") for roll in comic.rolls()]
    assert addresses == ["1/ann/save/1", "1/bob/save/1", "1/ann/save/2", "1/ann/stunt/1", "2/ann/save/1"]
    with pytest.raises(Refusal, match="already used"):
        outcomes_by_face(comic, actions.SaveCalled("ann", 1, "strength", "hard", issue=2, draw=DRAW["draw"]))


def test_rest_restores_some_or_all_and_never_more(comic, game):
    def vitality(move):
        return [each.vitality for each in move.table.characters]

    game.drain("Ann", 99, reason="Flu")
    assert vitality(game.drain("Bob", 3, reason="Flu")) == [0, 37]
    assert vitality(game.rest("Ann", vitality=5)) == [5, 37]
    assert vitality(game.rest(vitality=5)) == [10, 40]
    assert vitality(game.rest()) == [40, 40]
    assert [row.change for row in comic.explain("Ann", "vitality")] == [40, -40, 5, 5, 30]
    assert "0 is less than 1" in refusal(game.rest, vitality=0)
    assert "past the limit" in refusal(game.drain, "Ann", 1_000_001, reason="Flu")


def test_a_power_has_a_limit_of_stunts(game):
    game.edit("Ann", edited(game, "Ann", '["Raft"]', str([f"Trick {n}" for n in range(99)])), reason="More")
    assert "limit of 100 stunts" in refusal(game.stunt, "Ann", "Bubbles", "Lens")
