import random

import pytest
from msgspec.structs import replace

from events import six_siders as events
from events.random_tables import Entry
from tests.games.six_siders.table import Table
from tests.script import DRAW, refusal

PASS = None


def test_everyone_corners_a_foe_and_the_highest_roll_is_the_danger():
    outcomes = Table().foes(5, 2, 3)
    assert outcomes.facts == [
        events.FoeCornered("ann", 5, Entry("mad dictator")),
        events.FoeCornered("bob", 2, Entry("transdimensional imp")),
        events.FoeCornered("cy", 3, Entry("drooling monster")),
        events.DangerSet(5, "foes"),
        events.AuctionStands("bob"),
    ]
    assert outcomes[0].address == "1/six-siders/game-1/round-1/foe/ann"


@pytest.mark.parametrize(
    ("order", "foes", "bids", "turns", "winner"),
    [
        ("foe-roll", (3, 1, 6, 2), (0, PASS, PASS, PASS), "bob di ann cy", ("bob", 0)),
        ("clockwise", (3, 1, 6, 2), (0, PASS, PASS, PASS), "bob cy di ann", ("bob", 0)),
        # Di and Cy pass, and bid again in the second lap.
        (
            "foe-roll",
            (3, 1, 6, 2),
            (0, PASS, 1, PASS, PASS, 2, PASS, PASS, PASS),
            "bob di ann cy " * 2 + "bob",
            ("di", 2),
        ),
        (
            "clockwise",
            (3, 1, 6, 2),
            (0, PASS, 1, PASS, PASS, 2, PASS, PASS, PASS),
            "bob cy di ann " * 2 + "bob",
            ("cy", 2),
        ),
        # Seat order breaks a tie for the first round's opener.
        ("foe-roll", (4, 2, 2, 2), (0, PASS, PASS, PASS), "bob cy di ann", ("bob", 0)),
        # Ann and Cy are tied. From Bob's bid Cy is reached first, and from Di's Ann is. Di's pass is no bid.
        ("foe-roll", (5, 1, 5, 2), (0, PASS, PASS, PASS), "bob di cy ann", ("bob", 0)),
        ("foe-roll", (5, 1, 5, 2), (0, 1, PASS, PASS, PASS), "bob di ann cy bob", ("di", 1)),
        # Di has passed on Cy's bid, so is not asked again until Bob tops it.
        (
            "foe-roll",
            (1, 4, 4, 4),
            (0, PASS, 1, PASS, PASS, 2, PASS, PASS, PASS),
            "ann bob cy di " * 2 + "ann",
            ("bob", 2),
        ),
    ],
)
def test_the_order_of_bidding(order, foes, bids, turns, winner):
    table = Table(4, bid_order=order)
    table.foes(*foes)
    assert table.bids(*bids) == turns
    assert table.game.round.fighter == events.AuctionWon(*winner)


@pytest.mark.parametrize("order", ["foe-roll", "clockwise"])
@pytest.mark.parametrize(("foes", "opener"), [((1, 1, 1), "cy"), ((1, 1, 6), "ann"), ((6, 1, 6), "bob")])
@pytest.mark.parametrize("danger", [1, 6])
def test_a_tie_for_opener_goes_clockwise_from_the_last_fighter_win_or_lose(order, foes, opener, danger):
    table = Table(bid_order=order)
    table.fight(3, 2, 3, danger=danger)
    table.foes(*foes)
    assert table.game.turn == opener


@pytest.mark.parametrize("order", ["foe-roll", "clockwise"])
def test_bidding_ends_just_when_each_of_the_others_has_passed_once(order):
    chance = random.Random(1)
    for _ in range(60):
        table, passed, bid, leader = Table(5, bid_order=order, power_tokens=9), [], -1, None
        table.foes(*(chance.randint(1, 3) for _ in range(5)))
        while table.game.phase == "bidding":
            assert table.game.turn not in (leader, *passed)
            if leader is None or (bid < 9 and chance.random() < 0.4):
                bid, passed, leader = bid + 1, [], table.bids(bid + 1)
            else:
                passed.append(table.bids(PASS))
        assert (len(passed), table.game.round.fighter) == (4, events.AuctionWon(leader, bid))


def test_the_opener_must_bid_even_with_no_tokens():
    table = Table()
    table.fight(1, 6, 6, bid=3, danger=1)
    table.foes(1, 6, 6)
    assert refusal(table.state, table.move(events.BidPassed)).message == "Ann opens the bidding, and cannot pass"
    assert table.bids(0) == "ann"


def test_a_bid_must_top_the_last_and_be_in_hand():
    table = Table()
    table.foes(1, 2, 3)
    table.bids(1)
    low, high = (refusal(table.state, table.move(events.BidMade, bid)) for bid in (1, 4))
    assert (low.message, low.hint) == ("a bid of 1 does not top the 1 of Ann", "bid 2 or 3, or pass")
    assert high.message == "Bob has 3 Power Tokens, and cannot bid 4"


def test_a_decision_for_another_game_round_or_player_is_refused():
    table = Table()
    table.fight(1, 2, 3, danger=1)
    called = table.next_round()
    assert "already been a round 1" in refusal(table.state, replace(called, round=1)).message
    assert "it is for game 2" in refusal(table.state, replace(called, game=2)).message
    assert "not for the players" in refusal(table.state, replace(called, players=("bob", "ann", "cy"))).message
    table.foes(1, 2, 3)
    assert "it is for round 1" in refusal(table.state, replace(table.move(events.BidMade, 0), round=1)).message
    assert "not the turn of zed" in refusal(table.state, table.move(events.BidMade, 0, by="zed")).message
    table.bids(0, PASS, PASS)
    assert "not the turn of Bob" in refusal(table.state, table.move(events.FeatCalled, by="bob", draw=DRAW)).message
