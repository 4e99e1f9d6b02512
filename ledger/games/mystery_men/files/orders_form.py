"""A team's orders for the open issue, as a file to edit."""

import textwrap

from events.mystery_men.orders import Order
from ledger.files.blanks import blank
from ledger.games.mystery_men.orders.wording import as_written, sentences_for
from projections.mystery_men.state import Team
from projections.state import State
from projections.words import readable_number


def orders_form(state: State, team: Team) -> str:
    season = state.mystery_men
    offers = (
        ("Districts", [district.name for district in state.rules.mystery_men.districts.values()]),
        ("Missions", [posting.name for posting in season.headlines.missions]),
        ("Projects", [project.name for project in season.projects().values()]),
        ("XP to spend", [f"{hero.name} {readable_number(hero.xp)}" for hero in season.members(team.id) if hero.xp]),
    )
    advice = [line for line in blank("orders").splitlines() if line.startswith(">")]
    advice += [
        textwrap.fill(f"{what}: {', '.join(names)}.", 72, initial_indent="> ", subsequent_indent=">   ")
        for what, names in offers
        if names
    ]
    orders = sentences_for(state, [Order(hero.id, "rest") for hero in season.members(team.id) if not hero.captive])
    return "\n".join([f"{as_written(team.name)}, issue {state.issue}", "", *orders, "", *advice]) + "\n"
