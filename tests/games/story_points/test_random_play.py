import random

import pytest

from events.records import readable
from ledger import LedgerError
from tests.games.story_points.invariants import check_conservation, check_pools
from tests.games.story_points.random_play import random_move
from tests.internals import timeline_of
from tests.timelines.test_retcon import verified


@pytest.mark.parametrize(("seed", "colors"), list(enumerate(["none", "four", "five"] * 2)))
def test_points_are_conserved_and_no_pool_goes_below_0(comic, game, seed, colors):
    chance, made, payments = random.Random(seed), 0, 0
    comic.rules.set(f"colors={colors}", reason="Ours")
    game.add("Cy", specialties={"editor": 5, "gestalt": 3}, support=25, nickname="The Great")
    for _ in range(8):
        game.award("Bob", 1, reason="To have something to drop")
    moves = [lambda: random_move(comic, chance), lambda: comic.issue.resolve(force=True), comic.undo]
    for _ in range(200):
        try:
            chance.choices(moves, [40, 1, 1])[0]()
            made += 1
        except LedgerError:
            continue
        table, canon = game.show(), timeline_of(comic)
        check_pools(table)
        check_conservation(table, (event for _, event in readable(canon.records())))
        paid = sum(1 for _ in canon.records(kinds={"points-history-paid.1"}))
        assert paid >= payments
        payments = paid
    assert made > 50
    for each in game.show().pools:
        assert comic.explain(each.holder, "points")[-1].balance == each.points
    assert verified(comic).events > 200
