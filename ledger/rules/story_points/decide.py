"""Story points, as the core sees them."""

from collections.abc import Sequence

from events.base import Outcome
from ledger.rules.story_points import auctions, changes, colors, holders, panels
from ledger.rules.story_points.purses import Table
from projections.state import State
from replays.protocols import Dice

deciders = {**holders.deciders, **colors.deciders, **changes.deciders, **auctions.deciders, **panels.deciders}


def resolve(state: State, dice: Dice) -> Sequence[Outcome]:
    if not state.story_points.holders:
        return []
    table = Table(state, dice)
    panels.void_panel(table)
    holders.refresh(table)
    return table.outcomes
