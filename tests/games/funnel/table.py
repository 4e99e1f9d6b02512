import pytest

from ledger import LedgerError
from tests.campaigns import stored_rows

PANELS = {"Rescue the hostages": 1, "Defuse the bomb": 3, "Stop the robbers": 2}


def give(game, **successes):
    """Each hero rolls WILL, which is six dice, for so many successes."""
    for hero, count in successes.items():
        game.roll(hero, "will", faces=[4] * count + [3] * (6 - count))


def refused(move, *arguments, **options):
    """The message of a refusal, which must record nothing."""
    before = stored_rows()
    with pytest.raises(LedgerError) as caught:
        move(*arguments, **options)
    assert stored_rows() == before
    return caught.value.message


def points(game, **where):
    return {hero.hero: hero.hero_points for hero in game.show(**where).heroes}


def statuses(game, **where):
    return {hero.hero: hero.status for hero in game.show(**where).heroes}


def hands(game):
    return {hand.hero: hand.successes for side in game.show().strip.sides for hand in side.heroes}


def panel(game, word, side=0):
    return next(each for each in game.show().strip.sides[side].panels if word in each.panel)


def costs(game, word, side=0):
    return panel(game, word, side).cost, panel(game, word, side).next_cost


def said(move):
    return move.events[-1].summary
