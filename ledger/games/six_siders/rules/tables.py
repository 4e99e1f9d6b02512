"""Rolling on the foe and feat tables."""

from events.errors import Refusal
from events.random_tables import Entry
from events.six_siders import SIDES, DangerFaced, FeatCalled, RoundCalled
from ledger.rules.random_tables import table_called
from projections.state import State
from projections.words import counted


def entries_of(state: State, id: str) -> tuple[Entry, ...]:
    """A table's six entries. A referee may reword a table, but the scores and the Danger need a six-sider."""
    table = table_called(state, id)
    if len(table.entries) != SIDES:
        raise Refusal(
            f"the table {table.name} has {counted(len(table.entries), 'entry', 'entries')}, and the game needs {SIDES}",
            "mend it with campaign table add FILE --replace",
        )
    return table.entries


def path_of(move: RoundCalled | FeatCalled | DangerFaced, purpose: str, player: str) -> str:
    """The path of a roll. Each path is rolled only once, since the numbers of games and rounds only rise."""
    return f"six-siders/game-{move.game}/round-{move.round}/{purpose}/{player}"
