import random
from collections import Counter

import pytest

from events.records import readable
from events.story_points.changes import CHANGE_TYPES, ChangeSettled
from events.story_points.holders import PointsAwarded, PointsMoved, PointsTraded
from events.story_points.panels import ConflictSettled
from ledger import LedgerError
from tests.replays.test_retcon import verified
from tests.story_points.table import COLORS

NAMES = ["Ann", "Bob", "Cy", "Vile", "Narrator"]


def moves(comic, chance):
    """Each may well be refused. Those that the table is waiting for come up more often."""
    game, pick, few = comic.story_points, chance.choice, lambda: chance.randint(1, 4)
    table, (one, other) = game.show(), chance.sample(NAMES, 2)
    color, second = chance.sample(COLORS[1:], 2)
    change = {"by": {one: None, other: None} if few() == 1 else one, "type": pick(CHANGE_TYPES[:-1])}
    white = next(each.white for each in table.pools if each.holder == one)

    def propose_history():
        name = f"t{len(comic.timelines())}"
        comic.what_if(name, drop=[pick(comic.log(kind="points-awarded")).position])
        game.propose("Otherwise", by=one, what_if=name)

    yield lambda: game.spend("A change", **change)
    yield lambda: game.award(one, few(), color=pick([None, color]), reason="Why")
    if table.colors == "four" and white and one in NAMES[:3]:
        shares = {each: len(range(place, white, 4)) for place, each in enumerate(COLORS[1:])}
        yield from [lambda: game.allocate(one, shares)] * 20
    yield lambda: game.swap(
        one, *pick([({color: 2}, {second: 1}), ({"white": 1}, {color: 2}), ({color: 2}, {"white": 1})])
    )
    yield lambda: game.trade(one, {color: 1}, other, {second: 1})
    yield pick([lambda: game.support(one, 1), lambda: game.convert(one, 1, color=pick([None, color]))])
    yield pick([lambda: comic.issue.resolve(force=True), comic.undo, lambda: game.contribute(one, 1, to=other)])
    if proposal := table.proposal:
        turn, high = proposal.turn or one, max((bid.value for bid in proposal.bids), default=0)
        yield from [
            game.close,
            lambda: game.auction(other),
            lambda: game.pass_(turn),
            lambda: game.bid(turn, high + 1),
        ] * 2
        yield pick(
            [lambda: game.consent(one), lambda: game.veto(reason="No"), lambda: game.contribute(one, 1, to=turn)]
        )
    else:
        yield from [lambda: game.propose("A change", **change), propose_history]
    if table.conflict:
        side = pick([side for side in table.conflict.sides if not side.has_bid])
        yield from [lambda: game.panel({name: chance.randint(0, left) for name, left in side.left.items()})] * 6
    else:
        yield lambda: game.conflict("A fight", {one: few()}, {other: few()}, opposed=few() == 1)


@pytest.mark.parametrize(("seed", "colors"), list(enumerate(["none", "four", "five"] * 2)))
def test_points_are_conserved_and_no_pool_goes_below_0(comic, game, seed, colors):
    chance, made, payments = random.Random(seed), 0, 0
    comic.rules.set(f"colors={colors}", reason="Ours")
    game.add("Cy", specialties={"editor": 5, "gestalt": 3}, support=25, nickname="The Great")
    for _ in range(8):
        game.award("Bob", 1, reason="To have something to drop")
    for _ in range(200):
        try:
            chance.choice(list(moves(comic, chance)))()
            made += 1
        except LedgerError:
            continue
        table, canon = game.show(), comic._desk.timeline(None)
        flows, declared = Counter(), Counter()
        for _, event in readable(canon.records()):
            if isinstance(event, PointsMoved):
                flows[event.cause] += event.change + event.aside
            declared["spent"] += sum(event.paid.values()) if isinstance(event, ChangeSettled | ConflictSettled) else 0
            declared["awarded"] += event.points if isinstance(event, PointsAwarded) else 0
            declared["taxed"] += 2 * event.tax if isinstance(event, PointsTraded) else 0
        assert [flows[cause] for cause in ("set-aside", "returned", "allocation", "trade")] == [0, 0, 0, 0]
        gained = flows["refresh"] + declared["awarded"] + flows["support"] + flows["swap"]
        spent = declared["spent"] + declared["taxed"]
        assert gained == sum(each.points + each.set_aside for each in table.pools) + spent
        assert min(getattr(each, part) for each in table.pools for part in (*COLORS, "set_aside", "support")) >= 0
        staked = Counter()
        for bid in table.proposal.bids if table.proposal else ():
            staked.update(bid.pledges)
        for side in table.conflict.sides if table.conflict else ():
            staked.update(side.committed)
        assert +staked == {each.holder: each.set_aside for each in table.pools if each.set_aside}
        paid = sum(1 for _ in canon.records(kinds={"points-history-paid.1"}))
        assert paid >= payments
        payments = paid
    assert made > 50
    for each in game.show().pools:
        assert comic.explain(each.holder, "points")[-1].balance == each.points
    assert verified(comic).events > 200
