"""Runs of moves that single random moves would seldom make. Each starts wherever the campaign stands."""

from contextlib import suppress

from events.errors import LedgerError
from tests.campaigns import text
from tests.games.in_force.table import sheet_file
from tests.games.six_siders.random_play import random_move as six_siders_move
from tests.simulator.play import resolve

WHY = {"reason": "Because"}


def set_piece(world):
    pieces = [_colours, _reboot, _bids_made_canon, _paid_history, _left_out, _invention, _crowded_beat, _whole_game]
    world.chance.choice(pieces)(world)


def _name(world):
    return "".join(world.chance.choices("abcdefghijklmnopqrstuvwxyz", k=8)).title()


def _newcomers(world):
    """Two new holders of story points, at a table with nothing under way."""
    game, names = world.on().story_points, (_name(world), _name(world))
    if game.show().proposal:
        game.veto(**WHY)
    if game.show().conflict:
        game.end(**WHY)
    for name in names:
        game.add(name, pool=20)
    return game, *names


def _colours(world):
    with suppress(LedgerError):
        world.on().rules.set("colors=four", **WHY)
    game, one, other = _newcomers(world)
    for name in (one, other):
        game.allocate(name, {"red": 5, "blue": 5, "yellow": 5, "black": 5})
    game.trade(one, {"red": world.chance.randint(1, 3)}, other, {"blue": 1})
    game.swap(one, {"yellow": 2}, {"red": 1})
    resolve(world)


def _reboot(world):
    """After an auction that comes to nothing."""
    game, one, other = _newcomers(world)
    game.propose("It snows", by=one, type="coincidence")
    game.auction("Narrator")
    game.contribute(other, 1, to=one)
    game.veto(**WHY)
    game.propose("Anew", by=one, type="reboot", hero=one)
    game.consent(*(each.holder for each in game.show().pools))
    game.close()


def _bids_made_canon(world):
    """The second bid is made on a side timeline, which may not open the panel."""
    (game, one, other), side = _newcomers(world), _name(world).lower()
    game.conflict("A duel", {one: 2}, {"Narrator": 2})
    game.contribute(other, 1, to=one)
    game.modify(one, bonus=1, **WHY)
    game.panel({one: 1})
    world.on().what_if(side)
    world.on(side).story_points.share("Narrator", world.chance.randint(1, 2))
    world.on().retcon(side, **WHY)
    game.reveal()


def _paid_history(world):
    """A retcon takes away the points that bought a What If?, and then the referee gives the payment back."""
    (game, one, _), campaign, former = _newcomers(world), world.on(), world.line().name
    bought, poorer = _name(world).lower(), _name(world).lower()
    award = game.award(one, 7, **WHY).events[0].position
    game.spend("A great change", by=one, type="powers", tier="extraordinary")
    campaign.story("It rains")
    campaign.what_if(bought, drop=[world.line().end])
    game.propose("No rain", by=one, what_if=bought, tier="major")
    game.close()
    campaign.what_if(poorer, drop=[award])
    campaign.retcon(poorer, **WHY)
    campaign.retcon(former, refund=True, **WHY)


def _left_out(world):
    """A retcon drops one of two who are named together."""
    campaign, side, names = world.on(), _name(world).lower(), (_name(world), _name(world))
    fighters = [campaign.spite.add(name, side="Delvers", hp=3) for name in names]
    characters = [campaign.in_force.add(sheet_file(name)) for name in names]
    campaign.spite.hurt(*names, hp=1, **WHY)
    campaign.in_force.credit(names, 5)
    campaign.what_if(side, drop=[world.chance.choice(each).events[0].position for each in (fighters, characters)])
    campaign.retcon(side, **WHY)


def _invention(world):
    game, one, other = world.on().in_force, _name(world), _name(world)
    game.add(sheet_file(one, inventions='["Kite"]'), sheet_file(other))
    game.give(one, "Kite", other)
    game.retire(one)
    game.restore(one)


def _crowded_beat(world):
    """Every hero goes alone to the same place, on patrol or to work."""
    heroes = world.campaign.roster()
    deed = world.chance.choice(["patrols Downtown alone", "patrols Downtown alone", "works on the Zeppelin"])
    for team in dict.fromkeys(hero.team for hero in heroes):
        orders = "\n".join(f"{hero.hero} {deed}." for hero in heroes if hero.team == team)
        world.on().orders.submit(text(orders), team=team, accept_late=True)
    resolve(world)


def _whole_game(world):
    """Of Six-Siders, to a low score."""
    with suppress(LedgerError):
        world.on().rules.set("winning_score=3", **WHY)
    for _ in range(40):
        six_siders_move(world.on(), world.chance)
        if world.campaign.six_siders.show().winner:
            return
