import pytest
from msgspec.structs import replace

from events import limits
from events import six_siders as events
from ledger import LedgerError
from tests.games.six_siders.table import column, fight, start
from tests.given import given
from tests.script import refusal, when


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([], "at least 2 players"),
        (["Annabel"], "at least 2 players"),
        ([f"Hero {n}" for n in range(21)], "21 players are past the limit of 20"),
        (["Ann", " ANN "], "ANN already has a seat"),
        (["The Moth", "Moth"], "Moth already has a seat"),
        (["Ann", "Narrator"], "the referee's name"),
        (["Ann", "!"], "no letter or digit"),
        (["Ann", "B" * 201], "limit of 200 characters"),
    ],
)
def test_a_table_that_cannot_be_seated(night, names, message):
    with pytest.raises(LedgerError, match=message):
        night.six_siders.start(*names)
    assert night.six_siders.show().phase == "unstarted"


def test_twenty_can_play(night):
    night.six_siders.start(*(f"Hero {n}" for n in range(20)))
    assert column(fight(night.six_siders, [2] * 20, 3, 2).table, "score") == [6, *[0] * 19]


def test_the_rules_check_the_seats_themselves():
    state, good = given(), start("Ann", "Bob")
    for id in ("referee", "a/b", "ann"):
        assert refusal(state, replace(good, players=(good.players[0], events.Player(id, "Zed")))).message
    assert "at least 2" in refusal(state, start("Ann")).message
    when(state, good)
    when(state, events.GameAbandoned(1, "Late", issue=1))
    assert refusal(state, good).message == "there has already been a game 1"


def test_a_campaign_has_a_limit_of_players():
    state = given()
    for game in range(1, limits.PEOPLE_IN_A_GAME // 20 + 1):
        when(state, start(*(f"Hero {game}x{seat}" for seat in range(20)), game=game))
        when(state, events.GameAbandoned(game, "Late", issue=1))
    assert "limit of 500 players" in refusal(state, start("Hero 1x1", "Newcomer", game=99)).message
    when(state, start("Hero 1x1", "Hero 2x2", game=99))


def test_a_rematch_keeps_the_seats_and_the_wins_and_nothing_else(night, game):
    night.rules.set("winning_score=5", reason="Short")
    fight(game, [6, 1, 6], 1, 1, bid=2)
    assert fight(game, [5, 6, 6], 1, 6).table.winner == "Ann"
    board = game.start().table
    assert (board.game, board.round, board.winner, column(board, "player")) == (2, 0, None, ["Ann", "Bob", "Cy"])
    assert [column(board, each) for each in ("score", "tokens", "wins")] == [[0, 0, 0], [3, 3, 3], [1, 0, 0]]
    assert game.foes(faces=[1, 1, 1]).table.turn == "Ann"


def test_a_player_of_an_earlier_game_is_still_known_but_makes_no_name_ambiguous(night):
    game = night.six_siders
    game.start("Red Fox", "Bob")
    game.abandon(reason="Late")
    assert column(game.start("Red Hen", "BOB").table, "player") == ["Red Hen", "Bob"]
    game.foes(faces=[1, 2])
    assert game.bid("red", 0).table.leader == "Red Hen"
    assert [each.kind for each in night.log(about="Fox")] == ["six-siders-game-started", "six-siders-tokens-dealt"]


def test_a_hero_of_the_season_is_the_same_hero_here(campaign):
    hero = campaign.roster()[0].hero
    assert column(campaign.six_siders.start(hero.upper(), "Ann").table, "player") == [hero, "Ann"]
