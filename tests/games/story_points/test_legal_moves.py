import random

import pytest

from tests.games.by_the_list import listed_move
from tests.games.story_points.invariants import check_pools
from tests.games.story_points.table import points
from tests.timelines.test_retcon import verified


def own(game, seat, word, **values):
    [move] = [each for each in game.moves(seat=seat).moves if each.key.partition(":")[0] == word]
    return game.move(move.key, values, seat=seat, token=move.token)


def test_in_a_team_fight_the_narrator_gives_no_number_for_a_player(game):
    game.move("conflict", {"title": "Roof", "foe": "vile"})
    for seat in ("ann", "bob"):
        own(game, seat, "commit", points=2)
    game.move("commit:vile", {"points": 4})
    [share] = [each for each in game.moves(seat="bob").moves if each.due]
    assert [(each.name, each.secret) for each in share.fields if each.required] == [("points", True)]
    for seat in ("ann", "bob"):
        own(game, seat, "share", points=2)
    assert '"Roof" goes to Ann' in game.move("share:vile", {"points": 3}).happened[-1]
    assert points(game) == [19, 19, 18]


def test_an_auction_from_the_seats(game):
    game.add("Cy")
    own(game, "ann", "propose", type="storyline", text="The Moon")
    own(game, "cy", "consent")
    own(game, "bob", "contest")
    bid = next(each for each in game.moves(seat="bob").moves if each.key == "bid:bob")
    assert (bid.fields[0].least, bid.fields[0].most) == (3, 20)
    own(game, "bob", "bid", points=3)
    own(game, "cy", "contribute", to="ann", points=2)
    own(game, "bob", "pass")
    game.move("close")
    assert points(game, "Ann", "Bob", "Cy") == [18, 20, 18]


@pytest.mark.parametrize(("seed", "colors"), list(enumerate(["none", "four", "five"])))
def test_every_listed_move_is_accepted(comic, game, seed, colors):
    chance = random.Random(seed)
    comic.rules.set(f"colors={colors}", reason="Ours")
    for _ in range(50):
        listed_move(game, chance)
        check_pools(game.show())
    verified(comic)
