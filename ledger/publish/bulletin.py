"""The bulletin: the last issue's story, what is announced for the next, and then the paperwork."""

import re
from collections.abc import Iterator, Sequence

from events import campaign
from events.base import Secret
from events.dice import Rolled, TableRollCalled
from events.kinds import game_of, stored_names
from events.random_tables import EntryDrawn, TableConsulted
from events.records import readable
from ledger.audit.retcons import is_still_secret
from ledger.publish.dice_notice import committed, revealed
from ledger.publish.document import Block, Bullets, Heading, section
from ledger.publish.games import ReportedIssue, game_sections, pages_in_use, pages_of
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.interventions import is_intervention
from projections.state import State
from projections.summaries import summary
from projections.words import listed, sentence


def bulletin(timeline: Timeline, issue: int | None, retcons: Sequence[Block], flaw: str | None) -> list[Block]:
    """The blocks of one bulletin.

    `issue` is a resolved one, or None for the opening notice. `retcons` tells of any changes to history.
    A `flaw` keeps its rolls from being proved.
    """
    reported_to = 0 if issue is None else timeline.end_of_issue(issue)
    latest = timeline.state()
    is_latest = issue is None or issue + 1 == latest.issue
    next_to = timeline.end if is_latest else _before_resolution(timeline, (issue or 0) + 1)
    coming = latest if is_latest else timeline.state(next_to)
    name = Glossary(latest, coming)
    games = pages_in_use(coming)
    paperwork: list[Block] = []
    dice: list[Block] = []
    if issue is None:
        story: list[Block] = [Heading(f"{coming.title}: the opening notice", 1)]
        story += [block for game in games for block in game.masthead(coming)]
        story += [*retcons, *(block for game in games for block in game.opening(coming))]
    else:
        story, paperwork = _report(timeline, issue, retcons)
        dice = revealed(timeline, issue, flaw)
    return [
        *story,
        *(block for game in games for block in game.news(timeline, reported_to, next_to)),
        *section("Stop press", [Bullets(list(_notices(timeline, reported_to, next_to, name, coming.issue)))]),
        *game_sections(timeline, reported_to, next_to, coming, " now"),
        *(block for game in games for block in game.present(coming)),
        *_next_issue(timeline, coming, name),
        *paperwork,
        *section("The dice", [*dice, *committed(coming)]),
    ]


def _before_resolution(timeline: Timeline, issue: int) -> int:
    return timeline.commit_start(timeline.end_of_issue(issue)) - 1


def _report(timeline: Timeline, issue: int, retcons: Sequence[Block]) -> tuple[list[Block], list[Block]]:
    """The story of a resolved issue, and the paperwork that goes at the back."""
    start, commit = timeline.end_of_issue(issue - 1), timeline.commit_at(timeline.end_of_issue(issue))
    before, after = timeline.state(commit.position - 1), timeline.state(commit.end)
    name, events = Glossary(before), [event for _, event in readable(commit.outcomes)]
    title = f"{before.title} #{issue}" + (f": {before.issue_title}" if before.issue_title else "")
    reported = ReportedIssue(timeline, timeline.state(start) if start else before, before, after, events, name)
    games = pages_in_use(after)
    story = [
        Heading(title, 1),
        *(block for game in games for block in game.masthead(before)),
        *(block for game in games for block in game.lead(reported)),
        *retcons,
        *(block for game in games for block in game.news(timeline, start, commit.position)),
        *section("Around town", _stories(timeline, issue, name)),
        *(block for game in games for block in game.turn(reported)),
        *game_sections(timeline, start, commit.end, after),
        *(block for game in games for block in game.tables(reported)),
        *section("From the referee", [Bullets(list(_notices(timeline, start, commit.position, name, issue + 1)))]),
    ]
    return story, [block for game in games for block in game.paperwork(reported)]


def _stories(timeline: Timeline, issue: int, name: Glossary) -> Iterator[Block]:
    told = timeline.records(timeline.end_of_issue(issue - 1), kinds=stored_names(campaign.StoryTold))
    for _, story in readable(told):
        if isinstance(story, campaign.StoryTold) and story.for_issue == issue:
            text = f'A word from {name(story.by)}: "{story.text}"' if story.by else story.text
            yield from re.split(r"\n\s*\n", text)


def _notices(timeline: Timeline, after: int, upto: int, name: Glossary, open_issue: int) -> Iterator[str]:
    """What the referee did between turns. An amendment shows orders, so it waits for their resolution."""
    for commit in timeline.commits(after, timeline.commit_at(upto).end):
        decision = commit.record.event()
        game = game_of(commit.record.kind)
        if game and (own := list(pages_of(game).notices(commit, timeline, name))):
            yield from filter(None, own)
        elif is_intervention(decision) and not is_still_secret(commit.record, open_issue):
            yield sentence(summary(decision, name))
        elif isinstance(decision, campaign.SeedCommitted):
            yield f"The dice of issue {decision.issue} have a new commitment, {decision.commitment.digest.hex()}."
        elif isinstance(decision, TableRollCalled):
            yield from (_table_roll(decision, roll, name) for roll in commit.rolls())
        elif isinstance(decision, TableConsulted):
            drawn = (event.entry.name for _, event in readable(commit.outcomes) if isinstance(event, EntryDrawn))
            yield f"{summary(decision, name)}, and gets {listed(drawn)}."
        elif isinstance(decision, Secret):
            late = (event for _, event in readable(commit.outcomes) if is_intervention(event))
            yield from (sentence(summary(event, name)) for event in late)


def _table_roll(call: TableRollCalled, roll: Rolled, name: Glossary) -> str:
    return f"{summary(call, name)}, and gets {roll.total} ({roll.address})."


def _next_issue(timeline: Timeline, state: State, name: Glossary) -> list[Block]:
    title = f"Next: issue {state.issue}" + (f", {state.issue_title}" if state.issue_title else "")
    announced = (block for game in pages_in_use(state) for block in game.coming(state))
    return section(title, [*_stories(timeline, state.issue, name), *announced])
