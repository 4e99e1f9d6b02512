"""`campaign.bulletin`"""

from events.errors import LedgerError
from ledger.audit.provenance import flaw_of_turn
from ledger.audit.retcons import retcon_reports
from ledger.audit.seals import seal_text
from ledger.campaign.desk import Group
from ledger.publish.bulletin import bulletin
from ledger.publish.document import Block, Verbatim, as_markdown, as_text
from ledger.store.points import after_issue
from ledger.store.timeline import Timeline
from projections.state import State

BULLETIN_FORMATS = {"text": as_text, "markdown": as_markdown}


class Bulletins(Group):
    def bulletin(self, issue: int | None = None, *, format: str = "text", timeline: str | None = None) -> str:
        """By default the last resolved issue's. It is sealed if the key is to hand."""
        if format not in BULLETIN_FORMATS:
            raise LedgerError(f'a bulletin has no format "{format}"', f"choose from {', '.join(BULLETIN_FORMATS)}")
        store = self._desk.store
        listing, (line, state) = store.listing(), self._desk.look(None, timeline)
        if state.issue == state.first_issue and issue in (None, state.issue):
            issue = None
        else:
            issue = state.issue - 1 if issue is None else issue
            after_issue(line, issue)
        was_canon = line.name in listing.reigns
        retcons = [
            report
            for report in (retcon_reports(store, listing, issue or 0) if was_canon else ())
            if listing.reign_number(report.timeline) <= listing.reign_number(line.name)
        ]
        flaw = None if issue is None else flaw_of_turn(store, listing, line, line.end_of_issue(issue))
        return BULLETIN_FORMATS[format]([*bulletin(line, issue, retcons, flaw), *self._seal(line, state, was_canon)])

    def _seal(self, line: Timeline, state: State, was_canon: bool) -> list[Block]:
        if not was_canon:
            return [f"This is the side timeline {line.name}. It is not canon, so there is no seal."]
        if not (key := self._desk.key_if_held()):
            return ["This copy was made without the referee's key, so there is no seal."]
        return [
            f"Keep this mail: its seal shows if history up to event {line.end} is ever rewritten.",
            Verbatim(seal_text(key, state.id, line.head())),
        ]
