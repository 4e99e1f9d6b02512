"""`campaign.issue`: drafting, announcing, showing and resolving an issue."""

import secrets
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from msgspec import Struct

from events.errors import LedgerError
from events.records import readable
from ledger.files.text import StrPath
from ledger.games.mystery_men.commands.issue_reading import IssueReading
from ledger.games.mystery_men.commands.recalling import Recalling
from ledger.games.mystery_men.commands.resolving import Resolving
from ledger.games.mystery_men.drafts.drafting import draft_issue
from ledger.games.mystery_men.drafts.fitting import GRADES
from ledger.games.mystery_men.drafts.past import PAST_KINDS, past_of
from ledger.games.mystery_men.drafts.results import IssueDraft
from ledger.games.mystery_men.edits.announcements import state_to_announce_in
from ledger.games.mystery_men.files.issue_file import announcement_of, issue_source
from ledger.games.mystery_men.files.issue_warnings import warnings_of
from ledger.games.mystery_men.rules.orders import standing_orders, target_exists
from ledger.store.points import Point
from ledger.transactions.inputs import number_of
from ledger.transactions.transaction import Transaction
from projections.glossary import Glossary
from projections.mystery_men.phrases import order_in_words
from projections.mystery_men.profiles import IssueNotice, notice
from projections.state import State
from projections.words import listed

MOST_DRAFTED = 12


class Announcement(Struct, frozen=True):
    """The result of announcing an issue.

    `affected` lists the orders already received whose mission or project has changed or gone.
    """

    notice: IssueNotice
    affected: list[str]
    warnings: list[str]


class Issues(Resolving, Recalling, IssueReading):
    def draft(
        self, *, missions: int = 3, difficulty: str | None = None, seed: str | None = None, timeline: str | None = None
    ) -> IssueDraft:
        """A ready announcement for the open issue, fitted to the teams. It records nothing.

        With no `difficulty` the missions are a mix. Rescues come on top of `missions`.
        """
        wanted = number_of(missions, "missions", least=0, most=MOST_DRAFTED)
        if difficulty is not None and difficulty not in GRADES:
            raise LedgerError(f'there is no difficulty "{difficulty!s:.80}"', f"choose {listed(GRADES, 'or')}")
        line, state = self._workspace.view(None, timeline)
        past = past_of(event for _, event in readable(line.records(kinds=PAST_KINDS)))
        return draft_issue(state, past, wanted, difficulty, secrets.token_hex(3) if seed is None else str(seed))

    def announce(self, file: StrPath | BinaryIO | Mapping[str, object], *, timeline: str | None = None) -> Announcement:
        """Announces the open issue from an issue file, or from the same keys as plain data."""
        text = issue_source(file)

        def announce(transaction: Transaction) -> Announcement:
            before = transaction.state.copy()
            decision = announcement_of(text, state_to_announce_in(self._workspace, transaction), transaction.now)
            transaction.make(decision)
            warnings = list(warnings_of(decision, before, transaction.now))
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
