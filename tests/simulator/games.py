"""Each game's random move, its balances, and what holds of it under any house rules."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from events.funnel.strips import PanelPlayed, StripOpened, SuccessesCounted
from events.games import GAMES
from tests.games.story_points.invariants import check_conservation, check_pools

MOVES = {game: import_module(f"tests.games.{game}.random_play").random_move for game in GAMES}


class Invariants(NamedTuple):
    """Each is given the game's view. `balances` yields a name, a balance that `explain` traces, and its amount."""

    balances: Callable
    of_view: Callable
    of_history: Callable = lambda view, events: None


def _mystery_men_balances(view):
    teams, heroes = view
    yield from ((team.team, each, getattr(team, each)) for team in teams for each in ("fame", "fortune", "luck"))
    yield from ((hero.hero, "xp", hero.xp) for hero in heroes)


def _mystery_men(view):
    teams, heroes = view
    assert all(amount >= 0 for *_, amount in _mystery_men_balances(view))
    assert [team.rank for team in teams] == sorted(team.rank for team in teams)
    assert len({hero.hero for hero in heroes}) == len(heroes)


def _six_siders(board):
    assert all(seat.tokens >= 0 for seat in board.players)
    assert all(seat.score >= board.winning_score for seat in board.players if seat.player == board.winner)
    if board.phase in ("bidding", "feat"):
        assert all(seat.tokens >= board.bid for seat in board.players if seat.player == board.leader)


def _spite(field):
    for row in field.fighters:
        assert 0 <= row.hp <= row.full_hp
        assert (row.status == "down") == (row.hp == 0)
    for damage in field.fight.damage if field.fight else ():
        assert sum(damage.shares.values()) == damage.amount


def _in_force(view):
    for each in view.characters:
        assert 0 <= each.vitality <= each.full_vitality
        assert 2 <= each.size <= 5
        assert all(1 <= area.bonus <= 5 for area in each.knowledge)
        assert 0 <= min(each.training.values()) <= max(each.training.values()) < each.level


def _funnel(exam):
    assert len({hero.hero for hero in exam.heroes}) == len(exam.heroes)
    for hero in exam.heroes:
        assert hero.hero_points > 0 or hero.status == "eliminated"
        if exam.over and hero.status != "eliminated":
            assert (hero.status == "passed") == (hero.hero_points >= exam.pass_mark)


def _funnel_spending(_exam, events):
    """Nobody rolls twice in a Strip, or spends more than they rolled."""
    held = {}
    for event in events:
        if isinstance(event, StripOpened):
            held = {}
        elif isinstance(event, SuccessesCounted):
            assert event.hero not in held
            held[event.hero] = event.successes
        elif isinstance(event, PanelPlayed):
            held[event.hero] -= event.spent
            assert held[event.hero] == event.left >= 0


def _balances(rows, name, **fields):
    return lambda view: (
        (getattr(row, name), balance.replace("_", "-"), getattr(row, field))
        for row in getattr(view, rows)
        for balance, field in fields.items()
    )


INVARIANTS = {
    "mystery_men": Invariants(_mystery_men_balances, _mystery_men),
    "story_points": Invariants(_balances("pools", "holder", points="points"), check_pools, check_conservation),
    "six_siders": Invariants(_balances("players", "player", score="score", tokens="tokens"), _six_siders),
    "spite": Invariants(_balances("fighters", "fighter", hit_points="hp"), _spite),
    "in_force": Invariants(_balances("characters", "character", pages="pages", vitality="vitality"), _in_force),
    "funnel": Invariants(_balances("heroes", "hero", hero_points="hero_points"), _funnel, _funnel_spending),
}

assert INVARIANTS.keys() == GAMES.keys(), "each game in the table needs its invariants"


def view_of(campaign, game, **where):
    if game == "mystery_men":
        return campaign.standings(**where), campaign.roster(**where)
    return getattr(campaign, game).show(**where)
