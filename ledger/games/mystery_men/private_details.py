"""A team's mail addresses and secret identities, which no timeline holds."""

from events.private import TeamDetailsKept
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team


def details_of(workspace: Workspace, team: Team) -> TeamDetailsKept:
    kept = (entry for entry in workspace.store.private(f"team/{team.id}") if isinstance(entry, TeamDetailsKept))
    return next((entry for entry in kept if entry.id == team.details), TeamDetailsKept(b"", (), {}))
