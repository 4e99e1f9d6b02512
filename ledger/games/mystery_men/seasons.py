"""Each season's winners, read from a timeline."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from events.kinds import stored_names
from events.mystery_men.seasons import SeasonBegan, TalliesCleared
from events.mystery_men.turn import SeasonEnded
from events.records import readable
from ledger.store.timeline import Timeline
from projections.mystery_men.seasons import season_span
from projections.mystery_men.standings import BY_RULING, Award, awards, carried_awards
from projections.state import State

_KINDS = stored_names(SeasonEnded, SeasonBegan, TalliesCleared)


class SeasonReport(Struct, frozen=True):
    """A season. `status` is running, ended, or carried over from paper, which leaves its issues unknown.

    The running season has the issue in which it will end, and the awards as things stand.
    """

    season: int
    status: str
    first_issue: int | None
    last_issue: int | None
    awards: list[Award]


def seasons_of(timeline: Timeline, state: State) -> list[SeasonReport]:
    """Every season, the running one last. `state` is that at the timeline's end."""
    carried, past = carried_awards(state), []
    for report in _ended(timeline):
        past.append(_with(report, carried.pop(report.season, [])))
    past += [SeasonReport(number, "carried over", None, None, given) for number, given in carried.items()]
    past.sort(key=lambda report: report.last_issue or 0)
    running = season_span(state)
    # Between a season's last turn and the opening of the next issue, none is running.
    if running.first_issue > state.issue or any(report.last_issue == state.issue for report in past):
        return past
    return [*past, SeasonReport(running.number, "running", running.first_issue, running.last_issue, awards(state))]


def _ended(timeline: Timeline) -> Iterator[SeasonReport]:
    report, ended_at = None, 0
    for record, event in readable(timeline.records(0, timeline.end, _KINDS)):
        if isinstance(event, SeasonEnded):
            if report:
                yield report
            state, ended_at = timeline.state(record.position - 1), record.position
            report = SeasonReport(event.season, "ended", season_span(state).first_issue, state.issue, awards(state))
        elif report and isinstance(event, SeasonBegan) and record.position == ended_at + 1:
            # The referee ended it, before the open issue was played.
            report = replace(report, last_issue=event.first_issue - 1)
        elif report and isinstance(event, TalliesCleared) and record.header().issue - 1 == report.last_issue:
            # An award that was ruled between the last turn and the reset belongs to the season that is over.
            late = awards(timeline.state(record.position - 1))
            report = _with(report, [award for award in late if award.basis == BY_RULING])
    if report:
        yield report


def _with(report: SeasonReport, more: list[Award]) -> SeasonReport:
    return replace(report, awards=list({award.award: award for award in (*report.awards, *more)}.values()))
