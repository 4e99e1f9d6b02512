"""The names of places."""

from projections.state import State


def district_names(state: State) -> dict[str, list[str]]:
    return {id: [each.name, *each.aliases] for id, each in state.rules.mystery_men.districts.items()}
