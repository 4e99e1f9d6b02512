import pytest

from tests.campaigns import refusal
from tests.games.story_points.table import colors, points, pool

EVEN = {"red": 5, "blue": 5, "yellow": 5, "black": 5}


@pytest.fixture
def four(comic, game):
    comic.rules.set("colors=four", reason="Ours")
    game.allocate("Ann", EVEN)
    return game


@pytest.fixture
def five(comic, game):
    comic.rules.set("colors=five", reason="Ours")
    return game


def test_each_change_takes_its_colour(four):
    four.spend("A stunt", by="Ann", type="stunt")
    four.spend("A clue", by="Ann", type="feat", color="blue")
    four.spend("A flagpole", by="Ann", type="coincidence")
    four.spend("A new member", by="Ann", type="character")
    four.support("Ann", 1)
    four.convert("Ann", 1, color="blue")
    assert colors(four, "Ann") == {"red": 3, "blue": 5, "yellow": 3}


def test_the_narrators_characters_pay_for_anything(four):
    four.conflict("Roof", {"Ann": 4}, {"Vile": 4}, color="blue")
    four.end(reason="Sirens")
    assert (colors(four, "Ann"), colors(four, "Vile")) == (EVEN | {"blue": 3}, {"white": 18})


def test_four_colours_swap_two_for_one_and_trade_one_for_one_with_tax(four):
    four.allocate("Bob", {"blue": 20})
    four.swap("Ann", {"red": 1, "yellow": 3}, {"black": 2})
    four.trade("Ann", {"red": 2}, "Bob", {"blue": 2})
    assert colors(four, "Ann") == {"red": 1, "blue": 7, "yellow": 2, "black": 7}
    assert colors(four, "Bob") == {"red": 2, "blue": 17}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.spend("x", by="Ann", type="storyline", color="red"), "is not paid in red"),
        (lambda game: game.spend("x", by="Ann", type="stunt", color="black"), "is not paid in black"),
        (lambda game: game.spend("x", by="Ann", type="retcon"), "Ann has 5 black story points, and needs 8"),
        (lambda game: game.spend("x", by="Bob", type="stunt"), "story-points allocate"),
        (lambda game: game.conflict("x", {"Ann": 1}, {"Vile": 1}, color="black"), "not fought in black"),
        (lambda game: game.support("Ann", 6), "5 black"),
        (lambda game: game.award("Ann", 1, reason="x"), "need one of the four colours"),
        (lambda game: game.allocate("Ann", EVEN), "has allocated"),
        (lambda game: game.allocate("Bob", {"red": 19}), "20 points to allocate, not 19"),
        (lambda game: game.allocate("Vile", {"red": 20}), "has no colours"),
        (lambda game: game.swap("Ann", {"red": 1}, {"blue": 1}), "two points for one"),
        (lambda game: game.swap("Ann", {"red": 2}, {"red": 1}), "two points for one"),
        (lambda game: game.swap("Ann", {"red": 6}, {"blue": 3}), "5 red story points, not 6"),
        (lambda game: game.swap("Bob", {"white": 2}, {"blue": 1}), "white is not one of the four"),
        (lambda game: game.trade("Ann", {"red": 2}, "Bob", {"blue": 1}), "one point for one"),
        (lambda game: game.trade("Ann", {"red": 1}, "Bob", {"blue": 1}, tax=0), "at least 1"),
        (lambda game: game.trade("Ann", {"red": 1}, "Bob", {"blue": 1}), "Bob has 0 blue"),
    ],
)
def test_a_wrong_colour_is_refused(four, move, cause):
    assert cause in refusal(move, four)


def test_a_refresh_lets_the_whole_pool_be_allocated_again(comic, four):
    four.spend("A stunt", by="Ann", type="stunt")
    comic.issue.resolve()
    four.allocate("Ann", {"black": 20})
    assert colors(four, "Ann") == {"black": 20}


def test_black_may_refresh_at_its_own_rate(comic, four):
    comic.rules.set("black_refresh_every=2", reason="Ours")
    four.spend("A move", by="Ann", type="storyline")
    comic.issue.resolve()
    assert colors(four, "Ann") == {"white": 15, "black": 3}
    assert "does not refresh" in refusal(four.allocate, "Ann", {"black": 15})
    four.allocate("Ann", {"red": 15})
    comic.issue.resolve()
    four.allocate("Ann", {"black": 20})
    assert colors(four, "Ann") == {"black": 20}


def test_five_colours_swap_one_white_for_two_and_back_and_white_pays_for_anything(comic, five):
    five.swap("Ann", {"white": 2}, {"red": 1, "blue": 3})
    five.swap("Ann", {"blue": 2}, {"white": 1})
    five.spend("A stunt", by="Ann", type="stunt")
    assert colors(five, "Ann") == {"white": 18, "blue": 1}
    assert "one white point for two" in refusal(five.swap, "Ann", {"blue": 1}, {"red": 2})
    comic.issue.resolve()
    assert colors(five, "Ann") == {"white": 20}


def test_support_cannot_be_farmed_through_white(five):
    five.support("Ann", 1)
    assert "one of the four colours" in refusal(five.convert, "Ann", 1, color="white")
    assert (pool(five, "Ann").support, points(five, "Ann")) == (1, [19])


@pytest.mark.parametrize("bidding", ["auction", "conflict"])
def test_there_is_no_swap_during_bidding(five, bidding):
    five.propose("A move", by="Ann", type="storyline")
    five.swap("Bob", {"white": 1}, {"red": 2})
    five.auction("Vile") if bidding == "auction" else five.conflict("Roof", {"Ann": 1}, {"Vile": 1})
    assert "no swapping during bidding" in refusal(five.swap, "Bob", {"white": 1}, {"red": 2})


def test_without_colours_there_is_nothing_to_swap(game):
    assert "unless colors is four or five" in refusal(game.swap, "Ann", {"white": 1}, {"red": 2})


def test_with_four_colours_a_hero_may_swap_in_a_fight(comic, game):
    comic.rules.set("colors=four", reason="Ours")
    game.allocate("Ann", EVEN)
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    game.swap("Ann", {"blue": 2}, {"red": 1})
    assert colors(game, "Ann") == {"red": 1, "blue": 3, "yellow": 5, "black": 5}


@pytest.mark.parametrize(
    ("by_color", "color", "paid"), [("true", "red", [4, 2]), ("true", "yellow", [2, 2]), ("false", "red", [2, 4])]
)
def test_the_colour_of_a_change_says_which_specialty_counts(comic, five, by_color, color, paid):
    comic.rules.set(f"specialty_by_color={by_color}", reason="Ours")
    for name, specialty, price in zip(("Ann", "Bob"), ("artist", "gestalt"), paid, strict=True):
        five.edit(name, specialties={specialty: 8})
        five.spend("Wings", by=name, type="powers", color=color)
        assert colors(five, name) == {"white": 20 - price}
