"""`campaign.issue`: announcing, showing and resolving an issue."""

from collections.abc import Iterator, Mapping
from typing import BinaryIO

from msgspec import Struct

from ledger.files.text import StrPath, read_text
from ledger.games.mystery_men.commands.resolving import Resolving
from ledger.games.mystery_men.files.issue_file import announcement_of
from ledger.games.mystery_men.rules.orders import standing_orders, target_exists
from ledger.store.points import Point
from ledger.transactions.transaction import Transaction
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words
from projections.mystery_men.profiles import IssueNotice, notice
from projections.state import State


class Announcement(Struct, frozen=True):
    """The result of announcing an issue.

    `affected` lists the orders already received whose mission or project has changed or gone.
    """

    notice: IssueNotice
    affected: list[str]
    warnings: list[str]


class Issues(Resolving):
    def announce(self, file: StrPath | BinaryIO, *, timeline: str | None = None) -> Announcement:
        text = read_text(file, "an issue file")

        def announce(transaction: Transaction) -> Announcement:
            before = transaction.state.copy()
            decision = announcement_of(text, before, transaction.now)
            transaction.make(decision)
            warnings = [
                f"{mission.posting.name} has no foes, so whoever gets there first wins it"
                for mission in decision.missions
                if not mission.foes and mission.posting.wits_test is None
            ]
            if decision.due < transaction.now:
                warnings.append("the deadline has already passed")
            return Announcement(notice(transaction.state), list(_affected(before, transaction.state)), warnings)

        return self._workspace.record(timeline, announce)

    def show(self, *, foes: bool = False, at: Point | None = None, timeline: str | None = None) -> IssueNotice:
        """The open issue. Its missions' foes are left out unless `foes`."""
        return notice(self._workspace.view(at, timeline).state, foes)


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
