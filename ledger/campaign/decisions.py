"""`campaign.decisions`"""

from msgspec import Struct

from events.errors import LedgerError
from ledger.audit.event_names import events_meant, named_events
from ledger.store.points import Point
from ledger.transactions.workspace import CommandGroup


class NamedDecision(Struct, frozen=True):
    position: int
    issue: int
    name: str
    summary: str


class Decisions(CommandGroup):
    def decisions(
        self, words: str = "", *, issue: int | None = None, at: Point | None = None, timeline: str | None = None
    ) -> list[NamedDecision]:
        """The decisions, oldest first, with the names that `what_if`, `audit` and `dispute.open` take.

        `words` keeps only those that the words could name.
        """
        line, state = self._workspace.view(at, timeline)
        if issue is not None and not state.first_issue <= issue <= state.issue:
            hint = f"issues run from {state.first_issue} to {state.issue}"
            raise LedgerError(f"issue {issue} is outside history", hint)
        found = events_meant(line, words).events if words.strip() else named_events(line, issue)
        return [
            NamedDecision(each.record.position, each.commit.header.issue, each.name, each.words)
            for each in found
            if issue in (None, each.commit.header.issue)
        ]


COMMANDS = Decisions
