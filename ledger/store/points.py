"""A point in history, as a person names it: a position, `issue:3`, or a date or time."""

import re
from datetime import date, datetime

from events.errors import LedgerError
from events.records import from_ticks, to_ticks
from ledger.store.timeline import Timeline

Point = int | str | date | datetime


def position_of(timeline: Timeline, point: Point | None, now: datetime) -> int:
    if point is None:
        return timeline.end
    text = str(point).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,30}", text):
        return checked_position(timeline, int(text))
    if issue := re.fullmatch(r"issue[\s:#=-]*([0-9]{1,30})", text, re.IGNORECASE):
        return after_issue(timeline, int(issue[1]))
    return _at_time(timeline, text, now)


def checked_position(timeline: Timeline, position: int) -> int:
    if not 1 <= position <= timeline.end:
        raise LedgerError(
            f"position {position} is outside the history of {timeline.name}",
            f"positions run from 1 to {timeline.end}; for the end of an issue write issue:N",
        )
    return position


def after_issue(timeline: Timeline, issue: int) -> int:
    state = timeline.state()
    if not state.first_issue <= issue < state.issue:
        resolved = f"issues {state.first_issue} to {state.issue - 1} are resolved"
        raise LedgerError(
            f"issue {issue} {'is not resolved yet' if issue == state.issue else 'is outside history'}",
            resolved if state.issue > state.first_issue else "no issue is resolved yet",
        )
    return timeline.end_of_issue(issue)


def _at_time(timeline: Timeline, text: str, now: datetime) -> int:
    from ledger.files.times import read_time
    from projections.clock import in_words

    zone = timeline.first_state().zone
    moment = read_time(text, zone, "a point is a position (412), issue:3, or a date or time (2027-03-15)")
    first, last = (from_ticks(timeline.record(at).header().happened) for at in (1, timeline.end))
    # A date means the end of its day, and today is inside history before it has ended.
    if moment.end < first or moment.start > max(now, last):
        raise LedgerError(
            f"{text} is outside history",
            f"the campaign began on {in_words(first, zone)}, and history ends now",
        )
    return timeline.last_with(lambda header: header.happened, to_ticks(moment.end))
