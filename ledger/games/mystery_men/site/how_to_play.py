"""What the page How to play shows besides the rules' own numbers."""

from events.mystery_men.orders import Order
from ledger.games.mystery_men.orders.wording import deed_of, heading_for
from projections.glossary import Glossary
from projections.mystery_men.rulebook import RAISES
from projections.state import State


def how_to_play(state: State) -> dict[str, object]:
    districts = sorted(state.rules.mystery_men.districts.values(), key=lambda each: (each.level, each.name))
    return {"districts": districts, "raises": RAISES, "sample": sample_orders(state)}


def sample_orders(state: State) -> str:
    """Orders for a team that does not exist, with the campaign's own districts and this issue's first mission."""
    name = Glossary(state)
    district = next(iter(state.rules.mystery_men.districts), None)
    mission = next(iter(state.mystery_men.postings()), None)
    orders = [
        Order("Alpha", "raise", "speed", 4),
        Order("Alpha", "patrol", district, tipsters=True) if district else Order("Alpha", "rest"),
        Order("Beta", "mission", mission) if mission else Order("Beta", "rest"),
        Order("Gamma", "publicity", "fame"),
    ]
    lines = [f"{order.hero} {deed_of(order, name)}." for order in orders]
    return "\n".join([heading_for("Example League", state.issue), "", *lines])
