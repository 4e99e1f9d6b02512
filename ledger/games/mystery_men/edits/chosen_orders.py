"""A What If? in which a team gives other orders: as plain data, or else as `lost_orders` reads them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, BinaryIO

from events.base import Decision
from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted
from ledger.files.text import StrPath
from ledger.games.mystery_men.edits.issues import issue_in_history
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.orders.wording import sentences_for
from ledger.games.mystery_men.review.choices import orders_from
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.store.timeline import Timeline
from ledger.timelines.edits import GameEdit
from ledger.transactions.transaction import as_stored, new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from replays.rerun import Insertion


def orders(sources: Sequence[StrPath | BinaryIO | Mapping[str, Any]]) -> list[GameEdit]:
    """Plain data has a `team`, an `issue`, and `orders` that take the place of all the team's own."""
    files = [each for each in sources if not isinstance(each, Mapping)]
    # The orders reader is slow to import.
    from ledger.games.mystery_men.edits import lost_orders

    return [*lost_orders.orders(files), *(partial(_insertion, each) for each in sources if isinstance(each, Mapping))]


def resolution_at(line: Timeline, issue: object) -> int:
    """The position of an issue's resolution. For the open issue, that is just past the end."""
    state = line.state()
    number = issue_in_history(state, issue)
    return line.end + 1 if number == state.issue else line.commit_start(line.end_of_issue(number))


def _insertion(data: Mapping[str, Any], _workspace: Workspace, source: Timeline, _cast: State) -> Insertion:
    if set(data) != {"team", "issue", "orders"} or not isinstance(data["orders"], list | tuple):
        raise LedgerError("these are no team's orders", "give the keys team, issue and orders, which is a list")
    return Insertion(resolution_at(source, data["issue"]), new_id(), partial(_decision, data))


def _decision(data: Mapping[str, Any], state: State) -> Decision:
    if state.issue != data["issue"]:
        raise LedgerError(f"after the other edits, issue {data['issue']} is not open then", "leave those orders out")
    team = active_team(state, team_id(state, str(data["team"])))
    chosen = orders_from(state, team, data["orders"])
    text = "\n".join(sentences_for(state, chosen, (), True))
    return as_stored(OrdersSubmitted(team.id, text, chosen, start_over=True, issue=state.issue, salt=new_id()))
