"""What `--team` gives: a team's own copy of the bulletin, and its own files to edit."""

from events.errors import LedgerError
from ledger.games.mystery_men.files.orders_form import orders_form
from ledger.games.mystery_men.files.team_forms import team_as_toml, team_data, teams_as_csv
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.pages.team_sheet import team_sheet
from ledger.games.mystery_men.private_details import details_of
from ledger.publish.games import OwnCopy
from ledger.transactions.workspace import Workspace
from projections.state import State


def own_copy(workspace: Workspace, state: State, name: str) -> OwnCopy:
    team = state.mystery_men.teams[team_id(state, name)]
    return OwnCopy(team_sheet(state, team), details_of(workspace, team).emails)


def own_form(workspace: Workspace, state: State, name: str | None, kind: str, format: str) -> str:
    """One team's file of a kind or, with no name, every team's."""
    season = state.mystery_men
    teams = season.active_teams() if name is None else [season.teams[team_id(state, name)]]
    if kind == "team":
        data = [team_data(state, team, details_of(workspace, team)) for team in teams]
        return teams_as_csv(data) if format == "csv" else team_as_toml(data[0])
    if kind == "orders":
        return orders_form(state, teams[0])
    raise LedgerError(f"no team has a {kind} file of its own", "--team goes with team or orders")
