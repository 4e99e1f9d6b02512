"""Renaming, retiring, changing character, penalties, awards, Powers and Supporting Cast."""

import pytest

from tests.campaigns import refusal
from tests.games.story_points.table import colors, points, pool, said
from tests.timelines.test_retcon import verified


def holders(game):
    return [each.holder for each in game.show().pools]


def test_a_renamed_holder_answers_to_both_names(comic, game):
    game.rename("Ann", "Zephyr")
    game.spend("A leap", by="Ann", type="stunt")
    assert (points(game, "Zephyr"), comic.explain("Ann", "points")[-1].balance) == ([18], 18)
    assert "is taken" in refusal(game.rename, "Bob", "ann")
    assert "already holds" in refusal(game.add, "Zephyr")


def test_a_hero_of_another_game_is_not_renamed_here(campaign):
    campaign.story_points.add("Wolfgirl")
    assert "in Mystery Men too" in refusal(campaign.story_points.rename, "Wolfgirl", "Wolfwoman")


def test_a_retired_holder_has_no_points_seat_or_say_until_added_again(comic, game):
    game.propose("The Moon", by="Ann", type="storyline")
    assert "has a part in the open proposal" in refusal(game.retire, "Ann", reason="Gone")
    game.retire("Bob", reason="Gone")
    assert "free by consent" in said(game.close(), "change-settled")[0]
    comic.issue.resolve()
    assert (holders(game), [seat.id for seat in game.moves().seats]) == (["Ann", "Narrator", "Vile"], ["ann"])
    assert "has retired" in refusal(game.spend, "A leap", by="Bob", type="stunt")
    game.add("Bob")
    assert points(game) == [20, 20, 20]
    verified(comic)


@pytest.mark.parametrize("is_contested", [False, True])
def test_a_change_of_character_passes_the_points_and_the_seat_to_the_new_hero(comic, game, is_contested):
    game.award("Ann", support=3, reason="Fans")
    game.propose("A new face", by="Ann", type="character", becomes="Cy", specialties={"gestalt": 6})
    if is_contested:
        game.auction("Bob")
        game.pass_("Bob")
    game.close()
    new = pool(game, "Cy")
    assert (new.points, new.support, new.specialties, "Ann" in holders(game)) == (16, 0, {"gestalt": 6}, False)
    game.move("spend:cy", {"type": "stunt", "text": "A leap"}, seat="ann")
    assert "could not pay there" in refusal(game.redo, "new face", by="Cy")
    game.spend("Back again", by="Cy", type="character", becomes="Ann")
    assert (points(game, "Ann"), [seat.id for seat in game.moves().seats]) == ([10], ["ann", "bob"])
    game.add("Cy")
    assert len({seat.id for seat in game.moves().seats}) == 3
    verified(comic)


def test_a_penalty_takes_points_or_support_that_the_holder_has(comic, game):
    game.award("Ann", 2, support=2, reason="A speech")
    assert said(game.penalize("Ann", 3, support=1, reason="Rude"), "penalty") == [
        "Ann loses 3 story points and 1 Fanboy Support: Rude"
    ]
    assert "has 19 story points to lose" in refusal(game.penalize, "Ann", 20, reason="Ruder")
    comic.issue.resolve()
    assert (points(game, "Ann"), pool(game, "Ann").support) == ([20], 1)


@pytest.mark.parametrize(("carry_over", "after"), [("true", 23), ("false", 20)])
def test_an_award_is_not_lost_in_the_refresh(comic, game, carry_over, after):
    comic.rules.set(f"awards_carry_over={carry_over}", reason="Ours")
    game.spend("Wings", by="Ann", type="powers")
    game.award("Ann", 3, reason="A speech")
    for _ in range(2):
        comic.issue.resolve()
        assert points(game, "Ann") == [after]


def test_a_coloured_award_does_not_lapse_at_its_first_refresh(comic, game):
    comic.rules.set("colors=five", reason="Ours")
    game.award("Ann", 3, color="red", reason="A speech")
    comic.issue.resolve()
    assert colors(game, "Ann") == {"white": 20, "red": 3}


def test_a_stunt_joins_the_powers_list_for_less_than_a_new_power(game):
    game.spend("Bends light", by="Ann", type="stunt")
    game.spend("It sticks", by="Ann", type="powers", power="bends LIGHT")
    game.spend("So can I", by="Bob", type="powers", power="Bends light")
    assert points(game, "Ann", "Bob") == [16, 16]
    assert (pool(game, "Ann").powers, pool(game, "Ann").stunts) == (["Bends light"], [])
    assert "has that power already" in refusal(game.spend, "Twice", by="Ann", type="powers", power="Bends light")


def test_supporting_cast_adds_to_each_bid_once_an_issue(comic, game):
    game.edit("Ann", cast=["Aunt Mabel"])
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    assert "no member" in refusal(game.gimmick, "Vile", "Mabel")
    game.gimmick("Ann", "Mabel")
    game.share("Ann", 1)
    assert "Ann bid 1, worth 2" in said(game.share("Vile", 1), "panel")[0]
    assert "has had a Gimmick" in refusal(game.gimmick, "Ann", "Mabel")
    comic.issue.resolve()
    assert game.gimmick("Ann", "Mabel").table.conflict.sides[0].bonus == 2
