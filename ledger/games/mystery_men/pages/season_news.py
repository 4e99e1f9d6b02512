"""The news that the referee has ended or started a season between two turns."""

from collections.abc import Iterator

from events.kinds import stored_names
from events.mystery_men.seasons import SeasonBegan, SeasonEndCalled, SeasonStartCalled, TalliesCleared, WorldRestored
from events.mystery_men.turn import HeroFreed, SeasonEnded
from events.records import readable
from ledger.games.mystery_men.pages.season import honours
from ledger.publish.document import Block, section
from ledger.publish.games import ReportedIssue
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.state import State


def season_news(timeline: Timeline, after: int, upto: int) -> Iterator[Block]:
    for record in timeline.records(after, upto, stored_names(SeasonStartCalled, SeasonEndCalled)):
        before = timeline.state(record.position - 1)
        outcomes = [event for _, event in readable(timeline.commit_at(record.position).outcomes)]
        kinds, told = set(map(type, outcomes)), []
        for event in outcomes:
            if isinstance(event, SeasonEnded):
                yield from honours(before, f"Season {event.season} is over! The awards")
            elif isinstance(event, SeasonBegan):
                heading = f"Season {event.season} begins with issue {event.first_issue}!"
        if WorldRestored in kinds:
            told.append("The world is back, and nobody is to mention it.")
        if TalliesCleared in kinds:
            told.append(
                "Fame, Fortune, Luck and the award tallies start again from 0. Heroes keep their ratings and XP."
            )
        else:
            told.append("The standings carry on.")
        if freed := [event.hero for event in outcomes if isinstance(event, HeroFreed)]:
            told.append(f"Let go as the old season ends: {Glossary(before).all(freed)}.")
        yield from section(heading, [" ".join(told)])


def last_reset(issue: ReportedIssue) -> State | None:
    """The state just after the standings were last zeroed in this issue, if they were."""
    line, number = issue.timeline, issue.before.issue
    resets = list(line.records(line.end_of_issue(number - 1), line.end_of_issue(number), stored_names(TalliesCleared)))
    return line.state(line.commit_at(resets[-1].position).end) if resets else None
