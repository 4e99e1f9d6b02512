"""The mail that tells a new team that it is in."""

from ledger.games.mystery_men.pages.directions import how_to_write_orders, link_to_the_form
from ledger.publish.document import Block, Heading, Table
from projections.clock import in_words
from projections.mystery_men.state import Team
from projections.state import State


def welcome(state: State, team: Team) -> list[Block]:
    heroes = [[hero.name, str(hero.ratings)] for hero in state.mystery_men.members(team.id)]
    return [
        Heading(f"Welcome to {state.title}, {team.name}", 1),
        "The referee has accepted your team. Its mail will come to this address, so send your orders from it.",
        Table(["Hero", "Power/Speed/Wits/Focus"], heroes, wraps=True),
        f"Orders for issue {state.issue} are due by {in_words(state.due, state.zone)}.",
        *link_to_the_form(state),
        *how_to_write_orders(state),
    ]
