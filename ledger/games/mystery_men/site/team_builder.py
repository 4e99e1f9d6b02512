"""All that the team builder's script needs: the rules for a new team, and the labels of the sign-up form."""

from typing import Any

from events import limits
from events.mystery_men.values import RATINGS
from ledger.games.mystery_men.files import sign_up
from ledger.games.mystery_men.rules.creation import COST_SPREAD, names_in_use, score_cost
from ledger.games.mystery_men.rules.teams import room_faults
from projections.cast import cast_of
from projections.mystery_men.directories import district_names
from projections.state import State


def team_builder(state: State) -> dict[str, Any]:
    rules, taken = state.rules.mystery_men, names_in_use(state)
    costs = {score: cost for score in range(limits.RATING + 1) if (cost := score_cost(score, rules)) is not None}
    if rules.creation_costs == "flat":
        costs = {score: cost for score, cost in costs.items() if cost <= max(rules.creation_points, 1)}
    # Every rating starts at the best that the smallest team could afford throughout.
    share = rules.creation_points / (rules.fewest_heroes * len(RATINGS))
    return {
        "campaign": state.id.hex(),
        "address": state.mystery_men.contact_address,
        "subject": f"A new team for {state.title}",
        "isFull": any(room_faults(state, 1)),
        "points": rules.creation_points,
        "spread": COST_SPREAD,
        "fewest": rules.fewest_heroes,
        "most": rules.most_heroes,
        "costs": list(costs.items()),
        "start": max((score for score, cost in costs.items() if score and cost <= share), default=1),
        "ratings": RATINGS,
        "takenIds": sorted(taken),
        "takenNames": sorted({name for id, names in taken.items() for name in (id, *names)}),
        # A nickname must also differ from these.
        "otherNames": sorted({names[0] for names in cast_of(state).values()}.union(*district_names(state).values())),
        "longest": {"name": limits.NAME_LENGTH, "note": limits.NOTE_LENGTH, "text": limits.TEXT_LENGTH},
        "opens": sign_up.START,
        "closes": sign_up.END,
        "teamLabels": list(sign_up.TEAM_LABELS.items()),
        "heroLabels": list(sign_up.HERO_LABELS.items()),
        "lists": sign_up.LISTS,
        "byHand": sign_up.blank_form(rules.fewest_heroes),
    }
