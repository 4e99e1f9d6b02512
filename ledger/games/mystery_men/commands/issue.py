"""`campaign.issue`: announcing, showing and resolving an issue."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.mystery_men.announcements import IssueAnnounced
from events.records import from_ticks
from ledger.files.forms import read_form
from ledger.files.text import StrPath, read_text
from ledger.files.times import default_deadline
from ledger.games.mystery_men.files.issue_file import read_issue
from ledger.games.mystery_men.rules.orders import standing_orders, target_exists
from ledger.store.points import Point
from ledger.transactions.resolution import obstacles_to_resolving, resolve_issue
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import CommandGroup
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words
from projections.mystery_men.profiles import IssueNotice, notice
from projections.mystery_men.standings import Standing, standings
from projections.state import State


class Announcement(Struct, frozen=True):
    """The result of announcing an issue.

    `affected` lists the orders already received whose mission or project has changed or gone.
    """

    notice: IssueNotice
    affected: list[str]
    warnings: list[str]


class Resolution(Struct, frozen=True):
    """The result of resolving an issue. `overridden` lists what would have stopped it without `force`."""

    issue: int
    rolls: int
    overridden: list[str]
    standings: list[Standing]


class Issues(CommandGroup):
    def announce(self, file: StrPath | BinaryIO, *, timeline: str | None = None) -> Announcement:
        text = read_text(file, "an issue file")

        def announce(transaction: Transaction) -> Announcement:
            before = transaction.state.copy()
            title, due, missions, projects, withdrawn = read_issue(read_form(text), before)
            due = due or (default_deadline(transaction.now, before.zone) if before.issue_title is None else before.due)
            transaction.make(
                IssueAnnounced(title, due, missions, projects, withdrawn, issue=transaction.issue, salt=new_id())
            )
            warnings = [
                f"{mission.posting.name} has no foes, so whoever gets there first wins it"
                for mission in missions
                if not mission.foes and mission.posting.wits_test is None
            ]
            if due < transaction.now:
                warnings.append("the deadline has already passed")
            return Announcement(notice(transaction.state), list(_affected(before, transaction.state)), warnings)

        return self._workspace.record(timeline, announce)

    def show(self, *, foes: bool = False, at: Point | None = None, timeline: str | None = None) -> IssueNotice:
        """The open issue. Its missions' foes are left out unless `foes`."""
        return notice(self._workspace.view(at, timeline).state, foes)

    def resolve(self, *, force: bool = False, timeline: str | None = None, asked: datetime | None = None) -> Resolution:
        """Resolves the open issue.

        It refuses if another program resolves an issue first, or has done so since `asked`.
        """
        meant: list[int] = []

        def resolve(transaction: Transaction) -> Resolution:
            meant.append(
                transaction.issue - 1 if asked and self._resolved_since(asked, transaction) else transaction.issue
            )
            if transaction.issue != meant[0]:
                raise LedgerError(f"issue {meant[0]} was resolved meanwhile", "campaign bulletin shows it")
            if (obstacles := obstacles_to_resolving(transaction)) and not force:
                raise LedgerError(
                    f"issue {transaction.issue} is not ready: {'; '.join(obstacles)}",
                    "settle that (see campaign orders status), or play it as it stands with --force",
                )
            commit = resolve_issue(transaction, forced=bool(obstacles))
            return Resolution(meant[0], len(commit.rolls()), obstacles, standings(transaction.state))

        return self._workspace.record(timeline, resolve)

    def _resolved_since(self, asked: datetime, transaction: Transaction) -> bool:
        line = self._workspace.timeline(transaction.draft.timeline)
        last = line.end_of_issue(transaction.issue - 1)
        # A resolution dated in the future was recorded by a wrong clock, so it is ignored.
        return bool(last) and asked < from_ticks(line.commit_at(last).stamp.recorded) < transaction.recorded


def _offers(state: State) -> dict[str, Mapping[str, object]]:
    return {"mission": state.mystery_men.postings(), "project": state.mystery_men.projects()}


def _affected(before: State, after: State) -> Iterator[str]:
    name = Glossary(before)
    old, new = _offers(before), _offers(after)
    for team in before.mystery_men.active_teams():
        for order in standing_orders(before, team).orders:
            if order.action in old and old[order.action].get(order.target) != new[order.action].get(order.target):
                fate = "has changed" if target_exists(after, order) else "is gone, so the hero will rest"
                yield f"{team.name}: {name(order.hero)} {order_in_words(order, name)}, which {fate}"
        for each in team.order_sets:
            if each.timing == "late" and each.submitted and (each.submitted.received or after.due) <= after.due:
                yield f"{team.name}: orders that came late would now be on time; submit them again to use them"


COMMANDS = Issues
