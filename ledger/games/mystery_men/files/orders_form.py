"""A team's orders for the open issue, as a file to edit."""

import textwrap

from ledger.files.blanks import blank
from projections.mystery_men.state import Team
from projections.state import State


def orders_form(state: State, team: Team) -> str:
    season = state.mystery_men
    offers = (
        ("Districts", [district.name for district in state.rules.mystery_men.districts.values()]),
        ("Missions", [posting.name for posting in season.headlines.missions]),
        ("Projects", [project.name for project in season.projects().values()]),
        ("XP to spend", [f"{hero.name} {hero.xp}" for hero in season.members(team.id) if hero.xp]),
    )
    advice = [line for line in blank("orders").splitlines() if line.startswith(">")]
    advice += [
        textwrap.fill(f"{what}: {', '.join(names)}.", 72, initial_indent="> ", subsequent_indent=">   ")
        for what, names in offers
        if names
    ]
    orders = [f"{hero.name} rests." for hero in season.members(team.id) if not hero.captive]
    return "\n".join([f"{team.name}, issue {state.issue}", "", *orders, "", *advice]) + "\n"
