"""The bulletin: the last issue's report, then what is announced for the next."""

import re
from collections.abc import Iterator, Sequence

from events import campaign
from events.base import Event, Secret
from events.dice import Rolled, TableRollCalled
from events.kinds import stored_names
from events.mystery_men import rulings, teams
from events.mystery_men.turn import SeasonEnded
from events.random_tables import EntryDrawn, TableConsulted
from events.records import readable
from ledger.audit.retcons import RetconReport, is_still_secret
from ledger.games.mystery_men.pages import season as season_pages
from ledger.games.mystery_men.pages.fights import fight_in_words
from ledger.games.mystery_men.pages.turn_report import TurnReport
from ledger.publish.document import Block, Bullets, Heading, Verbatim, section
from ledger.publish.games import game_sections
from ledger.store.timeline import Timeline
from projections.clock import in_words
from projections.glossary import Glossary
from projections.interventions import is_intervention
from projections.mystery_men.profiles import notice
from projections.state import State
from projections.summaries import summary
from projections.words import listed, sentence

MASTHEAD = "From the Police Department's Bureau of Extraordinary Auxiliary Teams."


def bulletin(timeline: Timeline, issue: int | None, retcons: Sequence[RetconReport], flaw: str | None) -> list[Block]:
    """`issue` is a resolved one, or None for the opening notice. A `flaw` keeps its rolls from being proved."""
    reported_to = 0 if issue is None else timeline.end_of_issue(issue)
    latest = timeline.state()
    is_latest = issue is None or issue + 1 == latest.issue
    next_to = timeline.end if is_latest else _before_resolution(timeline, (issue or 0) + 1)
    coming = latest if is_latest else timeline.state(next_to)
    name = Glossary(latest, coming)
    recent = [r for r in retcons if issue is None or issue <= r.issue <= (r.issue if is_latest else issue + 1)]
    if issue is None:
        report = [Heading(f"{coming.title}: the opening notice", 1), _bureau(coming), *_retcons(recent)]
        report += season_pages.ratings(coming)
    else:
        report = [
            *_report(timeline, issue, _retcons(recent)),
            f"But no roll of this turn can be proved: {flaw}." if flaw else "",
        ]
    return [
        *report,
        *section("Stop press", [Bullets(list(_notices(timeline, reported_to, next_to, name, coming.issue)))]),
        *game_sections(timeline, reported_to, next_to, coming, " now"),
        *(season_pages.honours(coming, "The end of the world") if coming.mystery_men.world_ended else []),
        *_next_issue(timeline, coming, name),
    ]


def _bureau(state: State) -> str:
    return MASTHEAD if state.mystery_men.teams else ""


def _before_resolution(timeline: Timeline, issue: int) -> int:
    return timeline.commit_start(timeline.end_of_issue(issue)) - 1


def _report(timeline: Timeline, issue: int, retcons: list[Block]) -> list[Block]:
    start, commit = timeline.end_of_issue(issue - 1), timeline.commit_at(timeline.end_of_issue(issue))
    before, after = timeline.state(commit.position - 1), timeline.state(commit.end)
    name, events = Glossary(before), [event for _, event in readable(commit.outcomes)]
    title = f"{before.title} #{issue}" + (f": {before.issue_title}" if before.issue_title else "")
    season = next((event.season for event in events if isinstance(event, SeasonEnded)), None)
    played = TurnReport(before, events, name).blocks() if before.mystery_men.active_teams() else []
    return [
        Heading(title, 1),
        _bureau(before),
        *retcons,
        *_stories(timeline, issue, name),
        *played,
        *section("From the referee", [Bullets(list(_notices(timeline, start, commit.position, name, issue + 1)))]),
        *game_sections(timeline, start, commit.end, after),
        *season_pages.rankings(after, timeline.state(start) if start else before),
        *season_pages.ratings(after),
        *(season_pages.honours(after, f"The awards of season {season}") if season else []),
        *_revealed(commit.decision()),
    ]


def _retcons(retcons: Sequence[RetconReport]) -> list[Block]:
    return [
        block
        for retcon in retcons
        for block in section(
            "Retcon! History has changed",
            [f"The reason: {retcon.reason}", Bullets([*retcon.changes, *retcon.effects]), retcon.whereabouts],
        )
    ]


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
        if isinstance(decision, rulings.FightStaged):
            fight = fight_in_words([event for _, event in readable(commit.outcomes)], name)
            yield f"{sentence(summary(decision, name))} {fight}"
        elif is_intervention(decision) and not is_still_secret(commit.record, open_issue):
            yield sentence(summary(decision, name))
        elif isinstance(decision, campaign.SeedCommitted):
            yield f"The dice of issue {decision.issue} have a new commitment, {decision.commitment.digest.hex()}."
        elif isinstance(decision, TableRollCalled):
            yield from (_table_roll(decision, roll, name) for roll in commit.rolls())
        elif isinstance(decision, TableConsulted):
            drawn = (event.entry.name for _, event in readable(commit.outcomes) if isinstance(event, EntryDrawn))
            yield f"{summary(decision, name)}, and gets {listed(drawn)}."
        elif isinstance(decision, teams.TeamRegistered) and decision.issue > timeline.first_state().issue:
            yield f"Welcome to a new team, {name(decision.sheet.id)}! {decision.sheet.flavor}"
        elif isinstance(decision, Secret):
            late = (event for _, event in readable(commit.outcomes) if is_intervention(event))
            yield from (sentence(summary(event, name)) for event in late)


def _table_roll(call: TableRollCalled, roll: Rolled, name: Glossary) -> str:
    return f"{summary(call, name)}, and gets {roll.total} ({roll.address})."


def _revealed(resolution: Event | None) -> list[Block]:
    if not isinstance(resolution, campaign.IssueResolved):
        return []
    seeds = "\n".join(f"seed {seed.hex()}" for seed in resolution.seeds)
    stir = re.sub("[^0-9a-f]", "?", resolution.draw.stir)
    return section(
        "The dice",
        ["Anyone can work out this issue's rolls again from these.", Verbatim(f"{seeds}\nstir {stir}")],
    )


def _next_issue(timeline: Timeline, state: State, name: Glossary) -> list[Block]:
    by_mail = bool(state.mystery_men.teams) or not state.games
    title = f"Next: issue {state.issue}" + (f", {state.issue_title}" if state.issue_title else "")
    return section(
        title,
        [
            *_stories(timeline, state.issue, name),
            season_pages.headlines(notice(state)),
            "Its headlines are not announced yet." if by_mail and state.issue_title is None else "",
            f"Orders are due by {in_words(state.due, state.zone)}." if by_mail else "",
            "Its dice are already fixed. Keep this commitment, to check them against later:",
            Verbatim(state.commitment.digest.hex()),
        ],
    )
