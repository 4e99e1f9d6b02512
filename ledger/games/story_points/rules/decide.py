"""The story-point game's hooks into the core."""

from collections.abc import Sequence
from datetime import datetime

from events.base import Outcome
from ledger.games.story_points.rules import auctions, changes, colors, conflicts, holders, panels, roster
from ledger.games.story_points.rules.purses import Table
from ledger.rules.games import Hooks
from projections.state import State
from projections.story_points.state import Economy
from replays.protocols import Dice


def _resolve(state: State, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    panels.void_panel(table)
    holders.refresh(table)
    return table.outcomes


def _obstacles(state: State, _now: datetime) -> list[str]:
    economy = state.of(Economy)
    bidders = (economy.holders[id].name for id in (*economy.sealed, *economy.sealed_shares))
    return [f"the blind bid of {name} is unanswered" for name in bidders]


HOOKS = Hooks(
    {
        **holders.deciders,
        **roster.deciders,
        **colors.deciders,
        **changes.deciders,
        **auctions.deciders,
        **conflicts.deciders,
        **panels.deciders,
    },
    _resolve,
    _obstacles,
)
