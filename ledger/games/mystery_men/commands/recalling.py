"""`campaign.issue.recall`: what went into an issue, in the forms that a What If? takes."""

from typing import Any

from msgspec import Struct

from events.errors import LedgerError
from events.kinds import stored_names
from events.mystery_men.announcements import IssueAnnounced
from events.mystery_men.orders import Order
from events.records import readable
from ledger.games.mystery_men.edits.chosen_orders import resolution_at
from ledger.games.mystery_men.files.issue_data import issue_data
from ledger.games.mystery_men.orders.wording import as_written, sentences_for
from ledger.games.mystery_men.review.choices import Choices, choices_for
from ledger.games.mystery_men.rules.orders import standing_orders
from ledger.transactions.workspace import CommandGroup
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, order_lines
from projections.mystery_men.state import Team
from projections.state import State


class TeamOrders(Struct, frozen=True):
    """The orders that a team had in force, as data and as a text that replaces them all, and what it could choose."""

    id: str
    team: str
    orders: list[OrderLine]
    text: str
    choices: Choices


class IssueInputs(Struct, frozen=True):
    """`announcement` has the keys of an issue file, and is empty if the issue had none."""

    issue: int
    announcement: dict[str, Any]
    teams: list[TeamOrders]


class Recalling(CommandGroup):
    def recall(self, issue: int, *, timeline: str | None = None) -> IssueInputs:
        """An issue's announcement and orders as they were played, or as they stand, to change and give to `what_if`."""
        line = self._workspace.timeline(timeline)
        position = resolution_at(line, issue)
        if self._workspace.store.export and position > line.end:
            raise LedgerError(
                f"an export withholds the orders and foes of issue {issue} until it is resolved",
                "ask about an earlier issue, or get a new export after the turn",
            )
        announcement: dict[str, Any] = {}
        records = line.records(line.end_of_issue(issue - 1), position - 1, stored_names(IssueAnnounced))
        for record, event in readable(records):
            if isinstance(event, IssueAnnounced):
                announcement = issue_data(event, line.state(record.position - 1))
        state = line.state(position - 1)
        return IssueInputs(issue, announcement, [_of_team(state, team) for team in state.mystery_men.active_teams()])


def _of_team(state: State, team: Team) -> TeamOrders:
    orders = standing_orders(state, team).orders
    # A text with no order in it could not be given back.
    resting = [Order(hero.id, "rest") for hero in state.mystery_men.members(team.id) if not hero.captive]
    lines = [f"{as_written(team.name)}, issue {state.issue}", "", *sentences_for(state, orders or resting, (), True)]
    return TeamOrders(
        team.id, team.name, order_lines(orders, Glossary(state)), "\n".join(lines), choices_for(state, team)
    )
