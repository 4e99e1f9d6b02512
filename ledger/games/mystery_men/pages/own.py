"""What `--team` gives: a team's own copy of the bulletin, and its own files to edit."""

from events.errors import LedgerError
from ledger.games.mystery_men.files.orders_form import orders_form
from ledger.games.mystery_men.files.team_forms import team_form
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.pages.team_sheet import team_sheet
from ledger.games.mystery_men.private_details import details_of
from ledger.publish.games import OwnCopy
from ledger.transactions.workspace import Workspace
from projections.state import State


def own_copy(workspace: Workspace, state: State, name: str) -> OwnCopy:
    team = state.mystery_men.teams[team_id(state, name)]
    return OwnCopy(team_sheet(state, team), details_of(workspace, team).emails)


def own_form(workspace: Workspace, state: State, name: str, kind: str) -> str:
    team = state.mystery_men.teams[team_id(state, name)]
    if kind == "team":
        return team_form(state, team, details_of(workspace, team))
    if kind == "orders":
        return orders_form(state, team)
    raise LedgerError(f"no team has a {kind} file of its own", "--team goes with team or orders")
