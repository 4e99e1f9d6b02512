"""The part of a bulletin that is one team's own."""

from events import limits
from events.mystery_men.values import RATINGS
from ledger.games.mystery_men.rules.experience import raise_cost
from ledger.publish.document import Block, Table, section
from projections.mystery_men.state import Hero, Team
from projections.state import State


def team_sheet(state: State, team: Team) -> list[Block]:
    clout = ", ".join(f"{currency.title()} {amount}" for currency, amount in team.clout.items())
    rows = [
        [hero.name + (" (captive)" if hero.captive else ""), *map(hero.ratings.of, RATINGS), hero.xp, _affordable(hero)]
        for hero in state.mystery_men.members(team.id)
    ]
    table = Table(["Hero", *map(str.title, RATINGS), "XP", "Can raise"], rows)
    return section(f"Your team: {team.name}", [f"{clout}.", table, "A step up in a rating costs the new rating in XP."])


def _affordable(hero: Hero) -> str:
    scores = {rating: hero.ratings.of(rating) for rating in RATINGS}
    within = [r.title() for r, now in scores.items() if now < limits.RATING and raise_cost(now, now + 1) <= hero.xp]
    return "any" if len(within) == len(RATINGS) else ", ".join(within)
