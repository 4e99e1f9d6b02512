"""One random move of story points, whatever state the table is in."""

from events.story_points.changes import CHANGE_TYPES
from tests.games.story_points.table import COLORS

ROLES = {"Ann": "hero", "Bob": "hero", "Cy": "hero", "Vile": "villain"}


def random_move(campaign, chance):
    """It may well be refused. The moves that the table is waiting for come up more often."""
    game = campaign.story_points
    table = game.show()
    absent = [name for name in ROLES if name not in {each.holder.removesuffix(" II") for each in table.pools}]
    if absent and (len(absent) > 1 or chance.random() < 0.2):
        specialties = chance.choice([None, {"editor": 5, "gestalt": 3}])
        return game.add(
            absent[0], role=ROLES[absent[0]], specialties=specialties, support=chance.choice([0, 25]), cast=["May"]
        )
    one, other = chance.sample(table.pools, 2)
    groups = (_with_points, _of_roster, _of_proposal, _of_conflict)
    return chance.choice([move for group in groups for move in group(campaign, table, one, other.holder, chance)])()


def _change(one, other, chance):
    by = {one: None, other: None} if chance.random() < 0.25 else one
    return {"by": by, "type": chance.choice(CHANGE_TYPES[:-1])}


def _with_points(campaign, table, pool, other, chance):
    game, pick, one = campaign.story_points, chance.choice, pool.holder
    color, second = chance.sample(COLORS[1:], 2)
    yield lambda: game.spend("A change", **_change(one, other, chance))
    yield lambda: game.award(one, chance.randint(1, 4), color=pick([None, color]), reason="Why")
    if table.colors == "four" and pool.white and pool.role == "hero":
        shares = {each: len(range(place, pool.white, 4)) for place, each in enumerate(COLORS[1:])}
        yield from [lambda: game.allocate(one, shares)] * 20
    swaps = [({color: 2}, {second: 1}), ({"white": 1}, {color: 2}), ({color: 2}, {"white": 1})]
    yield pick([lambda: game.swap(one, *pick(swaps)), lambda: game.trade(one, {color: 1}, other, {second: 1})])
    yield pick([lambda: game.support(one, 1), lambda: game.convert(one, 1, color=pick([None, color]))])
    yield pick([lambda: game.contribute(one, 1, to=other), lambda: game.edit(one, pool=chance.randint(10, 30))])


def _of_roster(campaign, table, pool, other, chance):
    game, one = campaign.story_points, pool.holder
    yield chance.choice(
        [
            lambda: game.penalize(one, 1, reason="Why"),
            lambda: game.rename(one, one.removesuffix(" II") if one.endswith(" II") else f"{one} II"),
            lambda: game.retire(one, reason="Why"),
            lambda: game.spend("A switch", by=one, type="character", becomes=chance.choice(["Ann", "Bob", "Di"])),
            lambda: game.spend("A power", by=one, type="powers", power="A change"),
        ]
    )


def _of_proposal(campaign, table, pool, other, chance):
    game, one = campaign.story_points, pool.holder
    if not (proposal := table.proposal):
        yield lambda: game.propose("A change", **_change(one, other, chance))
        yield lambda: _propose_history(campaign, one, chance)
        return
    turn, high = proposal.turn or one, max((bid.value for bid in proposal.bids), default=0)
    yield from [
        lambda: game.close(all_games=True),
        lambda: game.auction(other),
        lambda: game.pass_(turn),
        lambda: game.bid(turn, high + 1),
    ] * 2
    yield lambda: game.consent(*chance.choice([[one], [each.holder for each in table.pools]]))
    yield chance.choice([lambda: game.veto(reason="No"), lambda: game.contribute(one, 1, to=turn)])


def _propose_history(campaign, one, chance):
    if chance.random() < 0.3 and (scenes := campaign.story_points.scenes()):
        return campaign.story_points.redo(chance.choice(scenes[-3:]).number, by=one, propose=chance.random() < 0.5)
    awards = campaign.log(kind="points-awarded")
    if not awards or chance.random() < 0.1:
        return campaign.story_points.propose("Anew", by=one, type="reboot", hero=chance.choice([None, one]))
    made = campaign.what_if(f"bought-{chance.randrange(10**6)}", drop=[chance.choice(awards).position])
    return campaign.story_points.propose("Otherwise", by=one, what_if=made.timeline)


def _of_conflict(campaign, table, pool, other, chance):
    game, one, few = campaign.story_points, pool.holder, lambda: chance.randint(1, 4)
    if not table.conflict:
        yield lambda: game.conflict("A fight", {one: chance.choice([None, few()])}, {other: few()}, opposed=few() == 1)
        return
    yield lambda: game.gimmick(one, "May")
    if not (waiting := [side for side in table.conflict.sides if side.waiting_for]):
        yield from [game.reveal, lambda: game.end(reason="Stuck")] * 3
        return
    side = chance.choice(waiting)
    member = chance.choice(side.waiting_for)
    if table.conflict.committing:
        yield from [lambda: game.commit(member, few() - 1)] * 6
    else:
        yield from [lambda: game.panel({name: chance.randint(0, left) for name, left in side.left.items()})] * 3
        yield from [lambda: game.share(member, chance.randint(0, side.left[member]))] * 4
    yield chance.choice([lambda: game.modify(side.leader, bonus=1, reason="A taunt"), lambda: game.end(reason="Late")])
